use std::fs;

use crate::Folder;

impl Folder {
    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    #[track_caller]
    fn assert_spares(&self, input: &str, arguments: &str) {
        let (before, run) = (self.text(input), self.run(arguments));
        assert!(
            run.status == 2 && run.error.contains("would destroy the input"),
            "{arguments}: {}",
            run.error
        );
        assert_eq!(self.text(input), before);
    }
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let folder = Folder::new()
        .with("ones.csv", "1,1,1\n".repeat(3))
        .with("room.yaml", "image: room.png\nresolution: 0.05\n")
        .with("room.png", "P2 2 1 255 254 254\n");
    fs::create_dir(folder.0.path().join("sub")).unwrap();
    fs::hard_link(folder.0.path().join("map.txt"), folder.0.path().join("twin.txt")).unwrap();
    folder.json("convert map.txt saved.json", 0);
    for (input, arguments) in [
        ("map.txt", "convert map.txt map.txt"),
        ("map.txt", "convert map.txt ./sub/../map.txt"),
        ("map.txt", "convert map.txt twin.txt"),
        ("ones.csv", "convert map.txt ones.csv --costs ones.csv"),
        ("ones.csv", "convert map.txt ones.csv --heights ones.csv"),
        ("room.png", "convert room.yaml room.png"),
        ("map.txt", "experiment sweep map.txt --csv map.txt"),
        ("saved.json", "experiment saved.json --csv saved.json"),
    ] {
        folder.assert_spares(input, arguments);
    }
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new().with("old.csv", "old");
    let path = |name: &str| folder.0.path().join(name);
    fs::set_permissions(path("old.csv"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("map.txt", path("alias.txt")).unwrap();
    folder.assert_spares("map.txt", "convert map.txt alias.txt");
    folder.assert_spares("map.txt", "convert alias.txt map.txt");
    for target in ["old.csv", "new.csv"] {
        symlink(target, path(&format!("to-{target}"))).unwrap();
        folder.json(&format!("convert map.txt to-{target}"), 0);
        assert_eq!(folder.text(target), "-9,0,0\n-1,-1,0\n9,0,0\n");
    }
    assert_eq!(fs::metadata(path("old.csv")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new().with("old.csv", "old");
    for arguments in
        ["convert map.txt old.csv", "experiment sweep map.txt --algos astar --vary weight=1 --csv old.csv"]
    {
        // With no room for files, a write fails as on a full disk.
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments}");
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_trilha")])
            .current_dir(folder.0.path())
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write old.csv"), "{output:?}");
        assert_eq!((output.status.code(), folder.text("old.csv")), (Some(2), "old".into()));
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
    }
}

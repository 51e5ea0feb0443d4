//! What tokens mean, and what a reader says of the lines that it passes over.

use trilha_core::Cell;
use trilha_formats::{Legend, Meaning, ReadErrorKind, read_content, read_map, read_map_with};

use crate::{assert_refused, cost, drawn, opened, options};

#[test]
fn one_legend_serves_symbols_numbers_words_and_moving_ai() {
    for (text, legend) in [
        ("%P~.\n%.v.", "%=wall,P=start,~=4,v=south"),
        ("7,2,3,0\n7,0,5,0", "7=wall, 2=Start, 3.0=4, 5=SOUTH"),
        ("rock me mud grass\nrock grass drop grass", "ROCK=wall,me=start,mud=4,drop=south,other=open"),
        ("=P,-\n=-v-", "==wall,,=4,P=start,v=south,-=open"),
        ("type octile\nheight 2\nwidth 4\nmap\n@GW.\nT.S.", "G=start,W=4,S=south"),
    ] {
        let map = opened(text, &format!(r#"{{"legend":"{legend}"}}"#)).0;
        assert_eq!((&*drawn(&map.grid), map.start), ("#.../#...", Some(Cell::new(1, 0))), "{text}");
        assert_eq!(
            [cost(&map.grid, (1, 1), (2, 1)), cost(&map.grid, (2, 1), (1, 1))],
            [Some(6.0), Some(1.0)],
            "{text}"
        );
    }
}

#[test]
fn unknown_tokens_are_listed_with_their_counts() {
    let found = read_content("a", b"#%%.\n#~%.", &options("{}"));
    let tokens = Vec::from_iter(found.choices.tokens.iter().map(|it| (&*it.name, it.count, it.meaning)));
    assert_eq!(
        tokens,
        [("%", 3, None), ("#", 2, Some(Meaning::Wall)), (".", 2, Some(Meaning::Open)), ("~", 1, None)]
    );
    let error = found.result.unwrap_err();
    assert!(
        matches!(error.kind(), trilha_formats::ErrorKind::Read(ReadErrorKind::UnknownTokens { tokens, .. }) if tokens == &["%", "~"])
    );
    assert_refused(
        Err::<(), _>(error),
        "line 1: cell 2 is '%', and nothing gives a meaning to \"%\", \"~\"; give one with --legend",
    );
}

#[test]
fn a_slip_in_a_legend_is_named() {
    for (legend, cause) in
        [("%", "expected TOKEN=MEANING"), ("%=wal", "\"wal\" is no meaning"), ("%=0", "a cost from")]
    {
        assert_refused(legend.parse::<Legend>(), cause);
    }
    assert_eq!(opened("S.\n#G", r#"{"legend":"q=wall"}"#).1, "the legend names \"q\", which no cell has");
    assert_refused(
        read_map_with("a", b"PP.\n...", &options(r#"{"legend":"P=start"}"#)),
        "cell 2 is a second start",
    );
    assert_eq!(opened("S.P\n..G", r#"{"legend":"P=start"}"#).0.start, Some(Cell::new(2, 0)));
}

#[test]
fn whatever_is_skipped_is_remarked_on_and_can_be_overruled() {
    for (text, name, remark, usual, overruled) in [
        ("Hall\n#...\n..#.", "title", "line 1 (\"Hall\") was skipped", "#.../..#.", "####/#.../..#."),
        ("a,b\n0,-1\n0,0", "title", "line 1 (\"a,b\") was skipped", ".#/..", "##/.#/.."),
        ("0,0\n1,-1\n2,0\n3,0", "index", "number the rows", "./#/./.", "../##/#./#."),
        ("0,-1\n\n0,0", "empty-rows", "1 empty row was skipped", ".#/..", ".#/../.."),
        ("S#\n\n G", "empty-rows", "1 empty row was read as open", ".#/../..", ".#/.."),
        ("0,-1,\n0,0,", "empty-columns", "1 empty column was skipped", ".#/..", ".#./..."),
        ("# . #\n. . #", "spaces", "skipped as layout", "#.#/..#", "#...#/....#"),
        ("+-+-+\n|   |\n+-+-+", "thin-walls", "thin walls", "..", "#####/#...#/#####"),
    ] {
        let (map, said) = opened(text, "{}");
        assert!(drawn(&map.grid) == usual && said.contains(remark), "{text:?}: {} {said}", drawn(&map.grid));
        let other = opened(text, &format!(r#"{{"overrule":["{name}"],"legend":"other=wall"}}"#)).0;
        assert_eq!(drawn(&other.grid), overruled, "{text:?}");
    }
    assert_eq!(
        opened("10\n25", r#"{"read_as":"costs","overrule":["digits"]}"#).0.grid.costs(),
        Some(&[10.0, 25.0][..])
    );
}

#[test]
fn a_clean_file_has_no_remark_and_an_idle_option_has_one() {
    for text in
        ["S.#\n..G", "-9,0,-1\n0,0,9", "type octile\nheight 1\nwidth 2\nmap\n.@", "[[-9, 0], [-1, 9]]"]
    {
        assert_eq!(opened(text, "{}").1, "", "{text}");
        for idle in [r#"{"cell_pixels":2}"#, r#"{"layers":["a"]}"#, r#"{"overrule":["snap"]}"#] {
            assert_ne!(opened(text, idle).1, "", "{text} {idle}");
        }
    }
}

#[test]
fn an_odd_first_row_is_never_taken_for_a_title() {
    for text in ["=====\n#...#\n#####", "TTTTT\n#...#\n#####", "O,O,O\n0,0,0", "?,0,?\n0,0,0"] {
        assert_refused(read_map("a", text.as_bytes()), "line 1: ");
    }
}

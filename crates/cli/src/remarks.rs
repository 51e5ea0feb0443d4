//! What the readers skipped or took for granted. Each remark goes to standard error at once, and into the JSON at the end.

use std::cell::RefCell;
use std::io::Write;

use trilha_formats::{Assumption, ReadReport, Remark, Setting};

thread_local! {
    static REMARKS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn flag(setting: Setting) -> &'static str {
    match setting {
        Setting::ReadAs => "--read-as",
        Setting::Layers => "--layer",
        Setting::Level => "--level",
        Setting::RowWidth => "--row-width",
        Setting::CellPixels => "--cell-pixels",
        Setting::CellWidth => "--cell-width",
        _ => "--legend",
    }
}

/// `overruled` is `None` for a file that `--overrule` does not reach.
fn worded(Remark { text, assumption, setting, .. }: &Remark, overruled: Option<&[Assumption]>) -> String {
    match (assumption.filter(|it| overruled.is_some_and(|all| !all.contains(it))), setting) {
        (Some(assumption), _) => format!("{text} (--overrule {})", assumption.name()),
        (_, Some(setting)) => format!("{text} ({})", flag(*setting)),
        _ => text.clone(),
    }
}

/// Passes on a reader's remarks, even if it failed, and gives its result.
pub fn print_remarks<T>(
    name: &str,
    report: ReadReport<T>,
    overruled: Option<&[Assumption]>,
) -> trilha_formats::Result<T> {
    let remarks = Vec::from_iter(report.remarks.iter().map(|remark| worded(remark, overruled)));
    remarks.iter().for_each(|remark| _ = writeln!(std::io::stderr(), "note: {name}: {remark}"));
    REMARKS.with_borrow_mut(|all| all.extend(remarks));
    report.result
}

pub fn take_remarks() -> Vec<String> {
    REMARKS.take()
}

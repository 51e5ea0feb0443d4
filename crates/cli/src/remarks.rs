//! What the readers skipped or took for granted. Each remark goes to standard error at once, and into the JSON at the end.

use std::cell::RefCell;
use std::io::Write;

use trilha_formats::{Assumption, Remark, Setting, Survey};

thread_local! {
    static HEARD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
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

/// Passes on a survey's remarks, even if it failed, and gives its result.
pub fn hear<T>(name: &str, survey: Survey<T>, overruled: Option<&[Assumption]>) -> trilha_formats::Result<T> {
    let remarks = Vec::from_iter(survey.remarks.iter().map(|remark| worded(remark, overruled)));
    remarks.iter().for_each(|remark| _ = writeln!(std::io::stderr(), "note: {name}: {remark}"));
    HEARD.with_borrow_mut(|heard| heard.extend(remarks));
    survey.result
}

pub fn heard() -> Vec<String> {
    HEARD.take()
}

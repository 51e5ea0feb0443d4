use serde_json::json;
use trilha_core::capability::Feature;
use trilha_playground::{Capability, capabilities};

use crate::output::Report;

pub fn run() -> Report {
    let (table, mut lines) = (capabilities(), Vec::new());
    for Capability { description, support: row, .. } in &table {
        lines.push(format!("{} ({}): {}. {}", row.name, row.family, description.title, description.hint));
        let refuses: Vec<Feature> = row.refuses.iter().map(|refusal| refusal.feature).collect();
        for (verb, features) in [("honours", &row.honours), ("ignores", &row.ignores), ("refuses", &refuses)]
        {
            let names = Vec::from_iter(features.iter().map(|feature| feature.name())).join(", ");
            lines.extend((!names.is_empty()).then(|| format!("  {verb}  {names}")));
        }
    }
    Report { success: true, lines, json: json!({ "methods": table }) }
}

//! How each method fared for each client.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::markup::{each, escape};
use crate::check::judge::Severity;
use crate::check::verdict::Outcome;

/// In rising order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Pass,
    Waived,
    Drift,
    Break,
}

impl Cell {
    fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Waived => "waived",
            Self::Drift => "drift",
            Self::Break => "break",
        }
    }
}

pub fn render(outcome: &Outcome) -> String {
    let judged = outcome
        .scenarios
        .iter()
        .flat_map(|scenario| scenario.methods.iter().map(|method| (*method, scenario.client, Cell::Pass)));
    let found = outcome.findings.iter().map(|finding| {
        let cell = match finding.severity {
            Severity::Note => Cell::Pass,
            _ if finding.waived => Cell::Waived,
            Severity::Drift => Cell::Drift,
            Severity::Break => Cell::Break,
        };
        (finding.method, finding.client.name, cell)
    });
    let mut methods = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (method, client, cell) in judged.chain(found) {
        let worst = methods.entry(method).or_default().entry(client).or_insert(cell);
        *worst = cell.max(*worst);
    }
    let mut rows: Vec<_> = methods.into_iter().collect();
    let with = |cells: &BTreeMap<_, Cell>, cell| cells.values().filter(|other| **other == cell).count();
    // What the most clients feel comes first.
    rows.sort_by_key(|(_, cells)| {
        Reverse((cells.len() - with(cells, Cell::Pass), with(cells, Cell::Break), with(cells, Cell::Drift)))
    });

    let rows = each(rows, |(method, cells)| {
        let method = escape(method);
        let class = if with(&cells, Cell::Pass) == cells.len() { "passing" } else { "felt" };
        let cells = each(&outcome.clients, |client| match cells.get(client.client.name) {
            None => "<td></td>".into(),
            Some(Cell::Pass) => "<td class=\"pass\">pass</td>".into(),
            Some(cell) => format!(
                "<td><button class=\"tag {0}\" data-client=\"{1}\" data-call=\"{method}\">{0}</button></td>",
                cell.name(),
                escape(client.client.name)
            ),
        });
        format!("<tr class=\"{class}\"><th title=\"{method}\">{method}</th>{cells}</tr>\n")
    });
    let heads = each(&outcome.clients, |client| format!("<th>{}</th>", escape(client.client.name)));
    format!(
        "<table id=\"matrix\">\n<thead><tr><th>Method</th>{heads}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>\n"
    )
}

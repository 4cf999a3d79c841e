//! The report for a terminal: the decision, then each cause once.

use anstyle::{AnsiColor, Style};

use super::alternatives::Alternatives;
use super::catalog::Table;
use super::decision::Decision;
use super::plan::Block;
use super::words::{GROUPS_IN_FULL, HIVE_CLIENTS_ONLY};
use super::{Group, Outcome, Verdict, count, cut, plain, wrap};
use crate::check::judge::{Kind, Severity};
use crate::check::verdict::Changes;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const RED: Style = AnsiColor::Red.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();

const WIDTH: usize = 100;

/// With ANSI colours, which the printer drops where they do not belong.
/// `verbose` adds the notes, and shows every cause in full with every symptom.
pub fn render(outcome: &Outcome, verbose: bool) -> String {
    let mut out = Page { text: String::new(), verbose };
    if let Some(changes) = &outcome.changes {
        out.changes(outcome, changes);
        return out.text;
    }
    let groups = outcome.groups();
    let (notes, real): (Vec<_>, Vec<_>) = groups.iter().partition(|group| group.severity == Severity::Note);
    let (folded, real): (Vec<_>, Vec<_>) = real.into_iter().partition(|group| !verbose && outcome.folds(group));
    let (waived, open): (Vec<_>, Vec<_>) = real.into_iter().partition(|group| group.waived);
    let decision = Decision::of(outcome);
    out.verdicts(outcome, &groups, &decision);
    decision.blocks(&groups, verbose).iter().for_each(|blocks| out.blocks(blocks));
    for table in outcome.count_tables(&groups, verbose) {
        out.table(&table);
    }
    let (in_full, in_brief) =
        open.split_at(if verbose || outcome.catalog.is_some() { open.len() } else { open.len().min(GROUPS_IN_FULL) });
    for group in in_full {
        out.in_full(outcome, group, &decision);
    }
    for group in in_brief {
        out.in_brief(group);
    }
    out.folded(&folded);
    if verbose {
        for group in waived.iter().chain(&notes) {
            out.in_full(outcome, group, &decision);
        }
    } else {
        let is_limit = |group: &&Group<'_>| group.seen().all(|(_, seen)| seen.is_limit_of_reference);
        let (limits, own): (Vec<_>, Vec<_>) = waived.into_iter().partition(is_limit);
        for group in own {
            out.in_brief(group);
        }
        if !limits.is_empty() {
            let cases = count(limits.len(), "case");
            out.line(format!(
                "{DIM}waived{DIM:#}: {cases} in which Hive's generations contradict each other; see --verbose"
            ));
        }
    }
    let shortened = in_brief.len() + folded.len();
    out.gap();
    if let Some(table) = outcome.unchecked_table(verbose) {
        out.table(&table);
    }
    outcome.latency_table(verbose).iter().for_each(|table| out.table(table));
    out.blocks(&Alternatives::of(outcome).blocks(&decision.route, verbose));
    out.footer(outcome, shortened, notes.len());
    out.text
}

struct Page {
    text: String,
    verbose: bool,
}

fn verdict_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Compatible => GREEN,
        Verdict::Incompatible => RED,
        Verdict::Inconclusive => YELLOW,
    }
}

impl Page {
    fn line(&mut self, text: impl AsRef<str>) {
        self.text += text.as_ref().trim_end();
        self.text.push('\n');
    }

    fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.line("");
        }
    }

    /// A labelled row, which is never broken, so that it can be copied.
    fn row(&mut self, label: &str, text: &str) {
        self.line(format!("  {DIM}{label:<9}{DIM:#} {}", plain(text)));
    }

    fn paragraph(&mut self, mut label: &str, text: &str) {
        wrap(text, WIDTH - 12).iter().for_each(|line| self.row(std::mem::take(&mut label), line));
    }

    fn title(&mut self, group: &Group<'_>, rest: &str) {
        let style = match group.severity {
            _ if !group.is_open() => DIM,
            Severity::Break => RED,
            _ => YELLOW,
        };
        let title = plain(&cut(&group.title(), 400));
        self.line(format!("{style}{}{style:#}: {BOLD}{title}{BOLD:#}{}", group.label(), plain(rest)));
    }

    fn in_full(&mut self, outcome: &Outcome, group: &Group<'_>, decision: &Decision<'_>) {
        self.title(group, "");
        group.facts(outcome, self.verbose).iter().for_each(|(label, text)| self.row(label, text));
        // The general advice for these two kinds is the same each time.
        let is_routine =
            group.cause.is_none() && matches!(group.symptoms[0].finding().kind, Kind::Value | Kind::Outcome);
        if group.is_open() && (self.verbose || !is_routine) {
            let remedies = match decision.pointer(group).filter(|_| !self.verbose) {
                Some(pointer) => vec![pointer],
                None => group.remedies().into_iter().map(String::from).collect(),
            };
            for (index, remedy) in remedies.iter().enumerate() {
                self.paragraph(if index == 0 { "fix" } else { "or" }, remedy);
            }
            if let Some(cause) = group.cause {
                self.row("more", &format!("compat explain {}", cause.id));
            }
        }
        self.waiver(group);
        self.gap();
    }

    fn in_brief(&mut self, group: &Group<'_>) {
        self.title(group, &format!(" {}", group.in_brackets()));
        self.waiver(group);
    }

    fn folded(&mut self, groups: &[&Group<'_>]) {
        if groups.is_empty() {
            return;
        }
        self.gap();
        for line in wrap(HIVE_CLIENTS_ONLY, WIDTH) {
            self.line(line);
        }
        for group in groups {
            let id = group.cause.map(|cause| cause.id.as_str()).unwrap_or_default();
            self.title(group, &format!(" {} [{id}]", group.in_brackets()));
        }
        self.gap();
    }

    fn warnings(&mut self, warnings: &[String]) {
        for warning in warnings {
            self.line(format!("{YELLOW}warning{YELLOW:#}: {}", plain(warning)));
        }
    }

    fn waiver(&mut self, group: &Group<'_>) {
        for reason in group.waiver_reasons() {
            self.paragraph("reason", &reason);
        }
        if group.is_open() {
            for (index, line) in group.waiver_lines().iter().enumerate() {
                self.row(if index == 0 { "to waive" } else { "" }, line);
            }
        }
    }

    fn table(&mut self, table: &Table) {
        let rows: Vec<Vec<_>> = table.rows.iter().map(|row| row.iter().map(|cell| plain(cell)).collect()).collect();
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
        let widths: Vec<_> =
            (0..table.heads.len()).map(|column| width(column).max(table.heads[column].len())).collect();
        let aligned = |cells: Vec<&str>| {
            let padded = cells.iter().zip(&widths).map(|(cell, width)| format!("{cell:<width$}"));
            padded.collect::<Vec<_>>().join("  ")
        };
        self.line(format!("  {BOLD}{}{BOLD:#}", aligned(table.heads.into()).trim_end()));
        for row in &rows {
            self.line(format!("  {}", aligned(row.iter().map(String::as_str).collect())));
        }
        if table.more > 0 {
            self.line(format!("  {DIM}and {} more with --verbose{DIM:#}", table.more));
        }
        self.gap();
    }

    fn blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            match block {
                Block::Heading(text) => {
                    self.gap();
                    self.line(format!("{BOLD}{text}{BOLD:#}"));
                }
                Block::Item(mark, text) => {
                    for (index, line) in wrap(&plain(text), WIDTH - 5).iter().enumerate() {
                        self.line(format!("  {:<3}{line}", if index == 0 { mark } else { "" }));
                    }
                }
                Block::Text(text) => self.line(format!("  {text}")),
                Block::Table(table) => {
                    self.gap();
                    self.table(table);
                }
                Block::Code(lines) => {
                    for line in lines {
                        self.line(format!("       {}", plain(line)));
                    }
                }
            }
        }
        self.gap();
    }

    /// The whole report of `compat fix`. It leaves out no change, since the user is to approve each.
    fn changes(&mut self, outcome: &Outcome, changes: &Changes) {
        self.line(format!("{BOLD}{}{BOLD:#}", plain(&outcome.subject())));
        for of_object in changes.list.chunk_by(|one, other| one.object == other.object) {
            let object = &of_object[0].object;
            let owner = object.owner.as_ref().map(|owner| format!(" ({owner})")).unwrap_or_default();
            self.gap();
            self.line(format!("{BOLD}{}{BOLD:#}{}", plain(&object.name), plain(&owner)));
            for change in of_object {
                let [before, after] = change.values();
                let worded = change.worded(changes);
                self.row(worded.status, &format!("{}, for {}", change.place(), worded.causes.join(", ")));
                self.row("  before", &before);
                self.row("  after", &after);
                worded.note.iter().for_each(|note| self.row("  note", note));
            }
        }
        self.gap();
        outcome.unchecked_table(true).iter().for_each(|table| self.table(table));
        self.warnings(&outcome.warning_lines());
        outcome.waiver_problems().iter().for_each(|error| self.line(format!("{RED}waiver{RED:#}: {}", plain(error))));
        let style = verdict_style(outcome.verdict);
        self.line(format!("{style}{}.{style:#}", outcome.headline()));
        changes.next_step().iter().for_each(|sentence| self.line(plain(sentence)));
    }

    fn verdicts(&mut self, outcome: &Outcome, groups: &[Group<'_>], decision: &Decision<'_>) {
        let style = verdict_style(outcome.verdict);
        let summary = decision.summary(groups).unwrap_or_default();
        self.line(format!("{style}{}.{style:#} {summary}", outcome.headline()));
        self.line(plain(&outcome.subject()));
        for setting in outcome.setting_lines() {
            self.line(format!("  {}", plain(&setting)));
        }
        let rows: Vec<_> = outcome.clients.iter().map(|client| (client, client.causes(groups))).collect();
        let name_width = rows.iter().map(|(client, _)| client.client.name.chars().count()).max().unwrap_or_default();
        let width =
            rows.iter().map(|(_, causes)| causes.len()).max().filter(|width| *width > 0).map_or(0, |width| width + 2);
        for (client, causes) in rows {
            let style = verdict_style(client.verdict);
            let name = client.client.name;
            let verdict = client.verdict.name();
            self.line(format!(
                "  {name:<name_width$}  {style}{verdict:<12}{style:#}  {causes:<width$}{DIM}{}{DIM:#}",
                client.extent(outcome)
            ));
        }
        self.gap();
    }

    fn footer(&mut self, outcome: &Outcome, shortened: usize, notes: usize) {
        outcome.omissions().for_each(|sentence| self.line(plain(&sentence)));
        let hidden = [
            (shortened > 0).then(|| format!("the details of {}", count(shortened, "cause"))),
            (notes > 0 && !self.verbose).then(|| count(notes, "harmless difference")),
        ];
        if hidden.iter().any(Option::is_some) {
            self.line(format!("--verbose adds {}.", hidden.into_iter().flatten().collect::<Vec<_>>().join(" and ")));
        }
        if outcome.findings.iter().any(|finding| finding.fails(outcome.fail_on)) {
            self.line("To live with a finding, paste its line under \"waivers:\" in compat.yaml, and give the reason.");
        }
        self.warnings(&outcome.warning_lines());
        outcome.waiver_problems().iter().for_each(|error| self.line(format!("{RED}waiver{RED:#}: {}", plain(error))));
        let style = verdict_style(outcome.verdict);
        self.line(format!("{style}{}.{style:#}", outcome.headline()));
    }
}

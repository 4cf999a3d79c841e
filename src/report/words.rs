//! The wording that the formats share. Nothing here is escaped yet.

use std::collections::BTreeSet;

use super::groups::distinct;
use super::{ClientSummary, Group, Occurrence, Outcome, Symptom, Verdict, count, cut, some};
use crate::causes::Effect;
use crate::check::judge::Severity;
use crate::check::scenario::brief;
use crate::check::verdict::{CatalogSummary, Purpose, ScenarioStatus};
use crate::hive::releases::generation;

/// Shown in full in a short report; the rest get a line or two each.
pub const GROUPS_IN_FULL: usize = 12;

/// Stands above the causes that are folded into a line each.
pub const HIVE_CLIENTS_ONLY: &str = "Some causes hit only the hive-* suites, which call nearly the whole API through Hive's own \
    Java client. They are for teams that run HiveServer2, or code of their own on that client. If you do not, \
    name your engines, as in --client spark-3.5,trino.";

const SIGNATURES_SHOWN: usize = 4;

/// A label and its text.
pub type Fact = (&'static str, String);

fn tally(parts: &[(usize, &str)]) -> Vec<String> {
    parts.iter().filter(|(number, _)| *number > 0).map(|(number, what)| format!("{number} {what}")).collect()
}

/// Before Hive 4, a server does not tell the last number of its release.
fn with_release(server: &str, releases: &[&'static str]) -> String {
    let told = |release: &&'static str| if generation(release) < 4 { &release[..3] } else { release };
    if !(1..=2).contains(&releases.len()) || server.starts_with("builtin") {
        return server.into();
    }
    format!("{server} (Hive {})", Vec::from_iter(releases.iter().map(told)).join(" or "))
}

impl Outcome {
    /// The verdict as a sentence, without its full stop.
    pub(super) fn headline(&self) -> String {
        let with = |verdict| self.clients.iter().filter(|client| client.verdict == verdict).count();
        let broken = with(Verdict::Incompatible);
        let checked = self.clients.len() - with(Verdict::Inconclusive);
        let purpose = self.catalog.as_ref().map(|catalog| &catalog.purpose);
        let is_sampled = self.catalog.as_ref().is_some_and(CatalogSummary::is_sampled);
        let sample = if is_sampled { ", for a sample of the partitions" } else { "" };
        if let Some(changes) = self.changes.as_ref().filter(|_| self.verdict != Verdict::Inconclusive) {
            return changes.headline();
        }
        match self.verdict {
            Verdict::Compatible if purpose.is_some_and(Purpose::only_saves) => format!("Saved{sample}"),
            Verdict::Compatible => format!("Compatible with {}{sample}", count(checked, "client")),
            Verdict::Incompatible if broken == 0 => {
                format!("Failed because of {}", count(self.waiver_errors.len(), "waiver"))
            }
            Verdict::Incompatible => format!("Incompatible with {broken} of {}", count(checked, "client")),
            Verdict::Inconclusive => "No verdict".into(),
        }
    }

    /// What was compared with what, and when.
    pub(super) fn subject(&self) -> String {
        format!("{}, at {}", self.servers(), self.date())
    }

    pub(super) fn servers(&self) -> String {
        let baseline = self.baseline.as_ref();
        let baseline =
            baseline.map(|name| format!(", against the baseline {}", with_release(name, &self.baseline_releases)));
        let upgrade = self.catalog.as_ref().and_then(|catalog| catalog.purpose.upgrade_to);
        let moment = if self.changes.is_some() { "before" } else { "after" };
        let upgrade = upgrade.map(|upgrade| format!(", {moment} an upgrade to Hive {}", upgrade.name));
        let target = with_release(&self.targets.join(", "), &self.releases);
        format!("Target {target}{}", baseline.or(upgrade).unwrap_or_default())
    }

    pub(super) fn date(&self) -> String {
        humantime::format_rfc3339_seconds(self.started).to_string()
    }

    pub(super) fn setting_lines(&self) -> impl Iterator<Item = String> {
        self.settings.iter().map(|(name, value)| format!("with {name}=\"{value}\""))
    }

    /// One sentence for each reason why steps were not judged, or for each limit of a scan.
    pub(super) fn omissions(&self) -> impl Iterator<Item = String> {
        let of_scan = self.catalog.iter().flat_map(CatalogSummary::extent);
        of_scan.chain(self.skipped.iter().map(|skipped| {
            let scenarios = count(skipped.scenarios.len(), "scenario");
            let steps = count(skipped.steps, "step");
            let status = match skipped.skip.status() {
                ScenarioStatus::LeftOut => "left out",
                ScenarioStatus::NotApplicable => "not applicable",
                _ => "unchecked",
            };
            format!("{steps} in {scenarios} {status}: {}.", skipped.skip)
        }))
    }
}

impl ClientSummary {
    /// `1 break, 2 drift`, counted in causes.
    pub(super) fn causes(&self, groups: &[Group<'_>]) -> String {
        let worst = |group: &Group<'_>| {
            group.seen().filter(|(finding, _)| finding.client == self.client).map(|seen| seen.1.severity).max()
        };
        let felt: Vec<_> = groups.iter().filter_map(|group| Some((worst(group)?, group.waived))).collect();
        let open = |severity| felt.iter().filter(|felt| **felt == (severity, false)).count();
        let waived = felt.iter().filter(|(_, waived)| *waived).count();
        tally(&[(open(Severity::Break), "break"), (open(Severity::Drift), "drift"), (waived, "waived")]).join(", ")
    }

    /// `412 steps, 30 blocked`
    pub(super) fn extent(&self, outcome: &Outcome) -> String {
        let unjudged = [
            (self.blocked, "blocked"),
            (self.not_applicable, "not applicable"),
            (self.left_out, "left out"),
            (self.unchecked, "unchecked"),
        ];
        let unit = if outcome.catalog.is_some() { "object" } else { "step" };
        [vec![count(self.steps, unit)], tally(&unjudged)].concat().join(", ")
    }
}

impl Group<'_> {
    /// `break`, `drift`, `note` or `waived`
    pub(super) fn label(&self) -> &'static str {
        if self.waived { "waived" } else { self.severity.name() }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.waived && self.severity > Severity::Note
    }

    /// `105 steps, first trino/acid#5; blocks 30 more`
    pub(super) fn reach(&self) -> String {
        if self.is_of_scan() {
            return self.objects_in_brief();
        }
        let steps = match &self.steps()[..] {
            [only] => only.to_string(),
            steps => format!("{}, first {}", count(steps.len(), "step"), steps[0]),
        };
        if self.blocked() > 0 { format!("{steps}; blocks {} more", self.blocked()) } else { steps }
    }

    /// Who feels it, an example or with `verbose` one for each symptom, and where it was seen.
    pub(super) fn facts(&self, outcome: &Outcome, verbose: bool) -> Vec<Fact> {
        let mut facts = vec![("clients", self.clients().join(", "))];
        if self.targets().len() < outcome.targets.len() {
            facts.push(("only on", self.targets().join(", ")));
        }
        if self.is_open() && self.effect != Effect::Unknown {
            facts.push(("effect", effect_in_words(self.effect)));
        }
        facts.extend(self.qualifications());
        if outcome.is_forecast() && self.symptoms[0].signature().is_none() {
            facts.push(("outlook", self.symptoms[0].example().actual.to_string()));
            facts.extend(self.object_facts(verbose));
            return facts;
        }
        let (shown, rest) = self.symptoms.split_at(if verbose { self.symptoms.len() } else { 1 });
        facts.extend(shown.iter().flat_map(|symptom| symptom.facts(verbose)));
        let most = if verbose { usize::MAX } else { SIGNATURES_SHOWN };
        facts.extend(self.symptoms.iter().filter_map(Symptom::signature).take(most).map(|text| ("restore", text)));
        let unnamed =
            rest.iter().enumerate().filter(|(index, symptom)| index + 1 >= most || symptom.signature().is_none());
        let methods: BTreeSet<_> = unnamed.map(|(_, symptom)| symptom.finding().method).collect();
        let others: Vec<_> = methods.into_iter().filter(|method| *method != shown[0].finding().method).collect();
        if !others.is_empty() {
            facts.push(("also in", some(&others, 3)));
        }
        if self.is_of_scan() {
            facts.extend(self.object_facts(verbose));
        } else {
            facts.push(("seen in", self.reach()));
        }
        facts
    }

    /// Whether it lies behind a gap, comes and goes, or looks like a known cause without being it.
    pub(super) fn qualifications(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        let direct = distinct(
            self.seen().filter(|(_, seen)| seen.after_restoring.is_none()).map(|(finding, _)| finding.client.name),
        );
        let hidden: Vec<_> = self.seen().filter(|(finding, _)| !direct.contains(&finding.client.name)).collect();
        if !hidden.is_empty() {
            let methods = distinct(hidden.iter().filter_map(|(_, seen)| seen.after_restoring));
            let clients = distinct(hidden.iter().map(|(finding, _)| finding.client.name));
            let whom = if direct.is_empty() { String::new() } else { format!(", for {}", clients.join(", ")) };
            facts.push(("met", format!("after restoring {}{whom}", some(&methods, 3))));
        }
        let writers = distinct(self.seen().filter_map(|(_, seen)| seen.writer));
        if !writers.is_empty() {
            let readers = self.seen().filter(|(_, seen)| seen.writer.is_some()).map(|(finding, _)| finding.client.name);
            facts
                .push(("met", format!("by {}, reading what {} wrote", some(&distinct(readers), 3), some(&writers, 3))));
        }
        if let Some(rate) = self.seen().find_map(|(_, seen)| seen.intermittent) {
            facts.push(("rate", format!("intermittent, {rate}, and it keeps coming back")));
        }
        for id in distinct(self.seen().filter_map(|(_, seen)| Some(seen.resembles?.id.as_str()))) {
            facts.push(("resembles", format!("{id}, but no real server of this release was seen to answer so")));
        }
        facts
    }

    /// For the one line of a group that is not shown in full.
    pub(super) fn in_brackets(&self) -> String {
        let mut parts = vec![some(&self.clients(), 8)];
        parts.extend(self.qualifications().into_iter().filter(|fact| fact.0 != "resembles").map(|fact| fact.1));
        format!("({})", parts.join("; "))
    }

    /// All that there is to say, as lines of plain text.
    pub(super) fn description(&self, outcome: &Outcome) -> Vec<String> {
        let mut facts = self.facts(outcome, false);
        facts.extend(self.remedies().into_iter().map(|remedy| ("fix", remedy.into())));
        facts.extend(self.waiver_lines().into_iter().map(|line| ("to waive", line)));
        facts.iter().map(row).collect()
    }
}

pub(super) fn effect_in_words(effect: Effect) -> String {
    let meaning = match effect {
        Effect::DataLoss => "data is deleted, overwritten or no longer found, with no error",
        Effect::WrongAnswer => "the client goes on with a wrong answer, and no error",
        Effect::Fails => "the statement or job fails",
        Effect::Unknown => "it is not known what the client does with it",
    };
    format!("{}: {meaning}", effect.name())
}

pub fn row((label, text): &Fact) -> String {
    format!("{label:<9} {}", super::plain(text))
}

impl Occurrence {
    pub(super) fn args_in_brief(&self) -> String {
        self.args.as_ref().map(|args| brief(&args.into())).unwrap_or_default()
    }
}

impl Symptom<'_> {
    /// `get_table_req, at table.tableType`
    pub(super) fn place(&self) -> String {
        let finding = self.finding();
        let detail = finding.path.as_ref().map(|path| format!("at {path}")).or(self.history());
        finding.method.to_owned() + &detail.map(|detail| format!(", {detail}")).unwrap_or_default()
    }

    fn facts(&self, verbose: bool) -> Vec<Fact> {
        let finding = self.finding();
        let example = self.example();
        let (context, value) = if verbose { (4000, 4000) } else { (140, 400) };
        let many = if example.count > 1 { format!(" ({} values in one reply)", example.count) } else { String::new() };
        let mut facts = vec![("method", format!("{}{many}", cut(&self.place(), value)))];
        if let Some(operation) = &example.operation {
            let label = if finding.objects.is_some() { "example" } else { "during" };
            facts.push((label, cut(&operation.split_whitespace().collect::<Vec<_>>().join(" "), context)));
        }
        if self.signature().is_none() {
            if finding.path.is_none() && example.args.is_some() {
                facts.push(("with", cut(&example.args_in_brief(), context)));
            }
            facts.push(("expected", cut(&example.expected.to_string(), value)));
        }
        facts.push(("gets", cut(&example.actual.to_string(), value)));
        facts
    }
}

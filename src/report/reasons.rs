//! The sentences for warnings, for skipped steps, and for a run with no verdict.

use std::fmt;

use super::{count, cut, some};
use crate::check::transcript::OutOfReach;
use crate::check::verdict::{Finding, Flaw, NoVerdict, Outcome, Rate, Skip, Unchecked, Waiver, WaiverError, Warning};

impl Outcome {
    /// Why there is no verdict.
    pub fn error(&self) -> Option<String> {
        self.no_verdict.as_ref().map(ToString::to_string)
    }

    pub(super) fn waiver_problems(&self) -> Vec<String> {
        self.waiver_errors.iter().map(ToString::to_string).collect()
    }

    pub(super) fn warning_lines(&self) -> Vec<String> {
        self.warnings.iter().map(ToString::to_string).chain(self.intermittent.iter().flat_map(one_offs)).collect()
    }
}

fn one_offs(finding: &Finding) -> impl Iterator<Item = String> {
    finding.occurrences.iter().map(|seen| {
        let rate = seen.intermittent.unwrap_or_default();
        let place = finding.path.as_ref().map(|path| format!(" at {path}")).unwrap_or_default();
        let actual = cut(&seen.actual.to_string(), 300);
        format!(
            "intermittent, {rate}, and not counted against {}: {} in {} gave{place}: {actual}",
            seen.target, finding.method, seen.step
        )
    })
}

impl fmt::Display for Rate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "in {} of {}", self.seen, count(self.plays, "play"))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setting(sentence) => out.write_str(sentence),
            Self::Collision { scenario, method, server } => {
                write!(out, "{scenario} was played again: {method} ran into another call on {server}")
            }
            Self::FailsOnBaseline { server, steps } => write!(
                out,
                "{} that should succeed failed on the baseline {server}, so the target was judged by the goldens there: {}",
                count(steps.len(), "step"),
                some(&steps.iter().map(ToString::to_string).collect::<Vec<_>>(), 3)
            ),
            Self::UnfitForBaseline(clients) => {
                write!(
                    out,
                    "not explored, as they cannot create and read a table on the baseline: {}",
                    clients.join(", ")
                )
            }
            Self::UnfitForScan { server, clients } => {
                write!(out, "left out, as {server} lacks the methods with which they read: {}", clients.join(", "))
            }
            Self::Scratch(names) => write!(out, "left out, as the scratch databases of a run: {}", some(names, 8)),
            Self::AlreadyMet { release, causes } => write!(
                out,
                "left out, as Hive {release} has them already (--upgrade-to {release} lists their objects): {}",
                some(&causes.iter().map(|cause| &cause.id).collect::<Vec<_>>(), 20)
            ),
            Self::SettingsIgnored { release, names } => {
                write!(out, "the metastore of Hive {release} no longer reads these settings: {}", names.join(", "))
            }
            Self::OddVersion { server, version, releases } => write!(
                out,
                "{server} calls itself \"{version:.80}\", and is taken for Hive {} by its methods; if it is like \
                 another release, or you know which, say so with --target-release or --baseline-release",
                releases.join(" or ")
            ),
            Self::FoldersOutOfReach { server, why } => {
                write!(
                    out,
                    "only the known ways to lose files were checked on {server}, as its folders are out of reach: "
                )?;
                match why {
                    OutOfReach::OtherStore(warehouse) => write!(out, "{warehouse} is no file: location")?,
                    OutOfReach::OtherHost(warehouse) => write!(out, "its {warehouse} is not on this host")?,
                    OutOfReach::Refused(warehouse, error) => {
                        write!(out, "no marker can be put in {warehouse} ({error})")?
                    }
                }
                out.write_str(
                    ". To see the files, try a server whose warehouse is a file: folder in which compat may write too",
                )
            }
            Self::GoldensSayLess(scenarios) => write!(
                out,
                "the goldens of {} do not say what becomes of the files, or what other clients read; take them again \
                 with compat run --update, where the server's folders are in reach",
                some(scenarios, 3)
            ),
            Self::TwinsInWarehouse(objects) => write!(
                out,
                "the twins lie in the warehouse for {} outside it, so what Hive makes of such a place was not tried; \
                 to try that too, plant them with --outside and a folder there",
                count(*objects, "object")
            ),
            Self::WorkFailsToday { objects, example, work } => write!(
                out,
                "for {}, some of the work fails before the upgrade too, and so was not judged; for {example}: {work}",
                count(*objects, "object")
            ),
            Self::UnusedWaiver(waiver) => write!(out, "the waiver for {waiver} matches nothing in this scan"),
            Self::Leftover { server, what } => write!(out, "not removed, run compat clean later: {server}: {what}"),
        }
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ReadOnly => out.write_str("--read-only sends only harmless reads"),
            Self::NeedsDisposable => out.write_str("server-wide calls need --disposable"),
            Self::FailedSetUpAllowed => out.write_str("their set-up failed, which --allow-failed-setup lets pass"),
            Self::ShownElsewhere => out.write_str("they repeat or follow a difference that a shorter scenario shows"),
            Self::Unmet { server, requirement } => {
                write!(out, "{server} does not meet the requirement \"{}\"", requirement.name())
            }
            Self::Denied { server, method } => {
                write!(out, "{server} denies {method} to the run's user; give a --user who has the right")
            }
            Self::BeyondYardstick => {
                out.write_str("they build on a call that the baseline, or the server of their golden, cannot serve")
            }
            Self::NoSoundAnswer => {
                out.write_str("the baseline failed them, or a write before them, and no golden has the right answer")
            }
            Self::CouldCrash(server) => {
                write!(out, "they carry Java objects of Hive 2 or 3, which could crash {server}")
            }
            Self::Allowed(skip) => write!(out, "{skip} (--allow-unchecked lets that pass)"),
            Self::FailedSetUp => out.write_str("their set-up failed on the baseline, or in their golden"),
            Self::UnsteadyBaseline => out.write_str("the baseline ended them differently from one play to the next"),
        }
    }
}

impl fmt::Display for Unchecked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable { server, method, answer } => write!(out, "{method} on {server} got {answer}"),
            Self::NoTwin(why) => write!(out, "it could not be rehearsed: {why}"),
            Self::KeepsChanging => out.write_str("it changed each time that it was read"),
            Self::TooManyValues => {
                out.write_str("it has too many partition values with _ or % to try each against the others")
            }
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} in {} failed with {}", self.method, self.step, self.reply)
    }
}

impl fmt::Display for NoVerdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(stop) => write!(out, "{stop}"),
            Self::Unsound(flaws) => {
                let (whose, remedy) = match &flaws[0].server {
                    Some(server) => (format!("on the baseline {server}"), "Mend that server"),
                    None => ("when the goldens were taken".into(), "Take them again from a sound server"),
                };
                write!(
                    out,
                    "the set-up of {} failed {whose}, so there is nothing to judge the target by: {}\n{remedy}. \
                     If a step is meant to fail, give it an \"expect\". To go on without the steps that build on \
                     it, add --allow-failed-setup.",
                    count(flaws.len(), "scenario"),
                    flaws[0],
                )
            }
            Self::Unsteady(steps) => write!(
                out,
                "the baseline ended {} differently from one play to the next, first {}; its log has the cause",
                count(steps.len(), "step"),
                steps[0]
            ),
            Self::UncheckedSteps(steps, skip) => write!(
                out,
                "{} could not be checked: {skip}. To get a verdict from the other steps, add --allow-unchecked.",
                count(*steps, "step")
            ),
            Self::UnknownRelease(release) => write!(
                out,
                "Hive {release} is later than any release that compat knows, so a forecast cannot clear it; try it \
                 with compat rehearse and compat run"
            ),
            Self::UncheckedObjects(objects) => write!(
                out,
                "{} could not be checked. Mend what the report lists, or accept each with a waiver that has only \
                 its \"object\" and a \"reason\".",
                count(*objects, "object")
            ),
            Self::NothingJudged(clients) if clients.is_empty() => out.write_str("no client works on the baseline"),
            Self::NothingJudged(clients) => write!(
                out,
                "no step of {} was judged: none of its selected scenarios applies to this server with these options",
                some(clients, 8)
            ),
        }
    }
}

impl fmt::Display for WaiverError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expired(waiver) => {
                let day = waiver.expires.as_ref().map(|expiry| expiry.day.as_str()).unwrap_or_default();
                write!(out, "the waiver for {waiver} expired on {day}; renew or remove it")
            }
            Self::MatchesNothing(waiver) => write!(out, "the waiver for {waiver} matches nothing; remove it"),
        }
    }
}

impl fmt::Display for Waiver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.finding.clone(),
            self.cause.as_ref().map(|id| format!("cause {id}")),
            self.actual.as_ref().map(|pins| format!("with the answer {}", some(pins, 3))),
            self.scenario.as_ref().map(|scenario| format!("in {scenario}")),
            self.object.as_ref().map(|object| format!("object {object}")),
        ];
        out.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

//! Compares one object, and reads it again for as long as the verdict is in doubt.

use super::catalog_changes::{Accepted, DueChanges};
use super::plays::Plays;
use super::rows::OneSided;
use super::statistics;
use crate::check::transcript::Stop;
use crate::check::verdict::{ObjectResult, Play, Standing, Tally, Unchecked};
use crate::commands::scan::partitions::Partitions;
use crate::commands::scan::reading::Reading;
use crate::commands::scan::server::ScannedServer;
use crate::hive::fields::Fields;

pub struct Comparer<'a> {
    /// `None` for a snapshot, which cannot change.
    pub baseline: Option<&'a ScannedServer>,
    pub baseline_name: &'a str,
    pub target: &'a ScannedServer,
    pub plays: Plays<'a>,
    pub may_regain_statistics: bool,
    pub accepted: &'a Accepted,
    pub due: DueChanges<'a>,
}

pub struct Compared {
    pub result: ObjectResult,
    /// One side did not find the object, so the `result` may only follow from that.
    pub is_gone: bool,
    /// The baseline's last reading, if it was read again.
    pub latest: Option<Reading>,
}

impl Comparer<'_> {
    /// Each reading of the target that may show noise lies between two of the baseline.
    pub async fn compare(&self, first: &Reading) -> Result<Compared, Stop> {
        let mut latest = None;
        let mut tally = Tally::default();
        let mut result = first.result(self.baseline_name);
        let mut is_first = true;
        let (open, is_gone, mut due) = loop {
            let baseline = latest.as_ref().unwrap_or(first);
            let mut target = self.read_target(baseline).await?;
            let due = self.due.hits(&target).await?;
            self.accepted.take_back(baseline, &mut target);
            let (mut play, open) = self.play(baseline, &target, self.target).await?;
            let open = open.or(baseline.hole().map(|answer| answer.as_unchecked(self.baseline_name)));
            let mut is_gone = baseline.is_gone() || target.is_gone();
            drop(target);
            let tries_again = is_first && open.is_some();
            if !is_gone && (tries_again || play.may_be_noise()) {
                // A table may go after it was read and before its partitions were.
                for server in self.baseline.into_iter().chain([self.target]) {
                    is_gone |= server.read_definition(&first.object).await?.is_gone();
                }
                if let Some(server) = self.baseline {
                    let again = server.answer_like(first).await?;
                    play.doubt_noise(&self.play(baseline, &again, server).await?.0);
                    latest = Some(again);
                }
            }
            tally.add(play, true);
            if is_gone || !(tries_again || tally.is_in_doubt_unless(|_| false)) {
                break (open, is_gone, due);
            }
            is_first = false;
        };
        result.unchecked = result.unchecked.or(open).or_else(|| gave_up(first));
        for step in tally.finish() {
            result.hits.extend(self.plays.hits(first, &step));
            if step.standing != Standing::Compared {
                result.unchecked = Some(Unchecked::KeepsChanging);
            }
        }
        due.retain(|due| !result.hits.iter().any(|hit| (hit.client, hit.cause) == (due.client, due.cause)));
        result.hits.extend(due);
        Ok(Compared { result, is_gone, latest })
    }

    async fn read_target(&self, baseline: &Reading) -> Result<Reading, Stop> {
        let reading = self.target.answer_like(baseline).await?;
        if self.may_regain_statistics
            && let Some(without) = statistics::without_regained(baseline, &reading)
            && self
                .target
                .read_definition(&baseline.object)
                .await?
                .record()
                .is_some_and(|table| table.is_on("EXTERNAL"))
        {
            return Ok(without);
        }
        Ok(reading)
    }

    /// Also gives the first question that `server` left open in its `reading`.
    async fn play(
        &self,
        baseline: &Reading,
        reading: &Reading,
        server: &ScannedServer,
    ) -> Result<(Play, Option<Unchecked>), Stop> {
        let lacks_more = reading.hole().is_none() && reading.partitions_lacking() > baseline.partitions_lacking();
        let one_sided = if baseline.piece > 0 && lacks_more {
            OneSided::missing(server.unlisted(reading).await?)
        } else {
            OneSided::of(baseline, reading)
        };
        let (play, open) = self.plays.of(baseline, reading, &one_sided, server);
        Ok((play, open.map(|answer| answer.as_unchecked(server.name()))))
    }
}

/// Without a pair of neighbours, no filter or spec could ask whether the target tells them apart.
fn gave_up(reading: &Reading) -> Option<Unchecked> {
    let selects = reading.answers.iter().any(|answer| answer.question.read.topic.selects());
    let table = reading.record().filter(|_| selects)?;
    Partitions::new(table, reading.partition_names()).neighbours().is_err().then_some(Unchecked::TooManyValues)
}

#[cfg(test)]
mod tests {
    use super::{Reading, Unchecked, gave_up};
    use crate::check::verdict::Object;
    use crate::commands::scan::reading::{Answer, Question};
    use crate::commands::scan::reads::{Read, Topic};
    use crate::protocol::idl::{Data, Reply};
    use crate::record;

    /// Its paths share each of their parts with others, so that the search of them comes to no end.
    fn with_regions(regions: [&str; 2]) -> Reading {
        let keys = ["path", "region"].map(|name| record! { name: name, type: "string" });
        let name =
            |at: usize| format!("path=a%2Fb%2F{:02}%2Fc%2Fd%2F{:02}%2Fe/region={}", at / 50, at % 50, regions[at % 2]);
        let table = record! { partitionKeys: Data::list(keys) }.into();
        let values = [
            (Topic::Table, table),
            (Topic::PartitionNames, Data::list((0..5000).map(name))),
            (Topic::Spec, true.into()),
        ];
        let answer = |(topic, value)| Answer {
            question: Question::new(Read::first_of(topic)),
            heard: Ok(Reply::Success(Some(value))),
        };
        Reading { object: Object::table("db", "t"), piece: 0, answers: values.map(answer).into() }
    }

    #[test]
    fn a_search_that_gives_up_leaves_the_table_unchecked_unless_another_key_has_a_pair() {
        assert_eq!(gave_up(&with_regions(["eu", "us"])), Some(Unchecked::TooManyValues));
        assert_eq!(gave_up(&with_regions(["us-east", "us_east"])), None);
    }
}

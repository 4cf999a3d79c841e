//! What each report opens with, after its verdict: what the plan mends, and what is left for someone else.

use std::collections::BTreeMap;

use super::catalog::{Row, Table};
use super::groups::distinct;
use super::plan::{Block, MOST_SHOWN, WordedRoute};
use super::{Group, Outcome, count, some};
use crate::causes::Effect;
use crate::check::judge::{Kind, last_field};
use crate::check::verdict::NamedObject;
use crate::check::verdict::plan::{Matter, Need};

/// It only says that the older server lacks fields of the newer one.
const NOTHING_TO_REDO: &str = "newer-fields-unset";

pub struct Decision<'a> {
    outcome: &'a Outcome,
    pub route: WordedRoute,
}

/// All that no step mends of one object.
pub struct Task<'a> {
    pub object: &'a NamedObject,
    /// The worst first.
    pub rows: Vec<Row<'a>>,
}

impl<'a> Decision<'a> {
    pub fn of(outcome: &'a Outcome) -> Self {
        Self { outcome, route: WordedRoute::of(&outcome.plan.route, outcome) }
    }

    /// Whether the plan leaves `cause` for one of `clients`. What has no cause is always left.
    pub fn leaves(&self, cause: Option<&str>, clients: &[&str]) -> bool {
        let is_it = |need: &Need| clients.contains(&need.client) && need.cause().map(|cause| &*cause.id) == cause;
        cause.is_none() || self.outcome.plan.route.remaining.iter().any(is_it)
    }

    /// `step 2 of the plan`, if any step is for `cause`.
    pub fn steps_for(&self, cause: Option<&str>) -> Option<String> {
        let cause = cause?;
        let steps = self.route.steps.iter().zip(1..).filter(|(step, _)| step.causes.contains(&cause));
        let numbers: Vec<_> = steps.map(|(_, number): (_, usize)| number.to_string()).collect();
        let noun = if numbers.len() == 1 { "step" } else { "steps" };
        (!numbers.is_empty()).then(|| format!("{noun} {} of the plan", numbers.join(" and ")))
    }

    /// Points to what the decision says of a known cause, so that it is not said twice.
    pub fn pointer(&self, group: &Group<'_>) -> Option<String> {
        let cause = Some(group.cause?.id.as_str());
        Some(match (self.steps_for(cause), self.leaves(cause, &group.clients())) {
            (Some(steps), false) => steps,
            (Some(steps), true) => format!("{steps}, but not for every client"),
            (None, _) => "no step of the plan mends it".into(),
        })
    }

    pub fn needs_owner(&self, row: &Row<'_>) -> bool {
        !row.waived
            && !self.is_no_loss(row.cause)
            && (self.outcome.is_rollback() || self.leaves(row.cause, &row.clients))
    }

    pub fn is_no_loss(&self, cause: Option<&str>) -> bool {
        self.outcome.is_rollback() && cause == Some(NOTHING_TO_REDO)
    }

    /// One for each object, the worst first.
    pub fn tasks(&self, groups: &[Group<'a>]) -> Vec<Task<'a>> {
        let mut tasks = BTreeMap::new();
        let rows = groups.iter().filter(|group| group.is_open()).flat_map(Group::rows);
        for row in rows.filter(|row| self.needs_owner(row)) {
            tasks.entry(&row.object.name).or_insert(Task { object: row.object, rows: Vec::new() }).rows.push(row);
        }
        let mut tasks: Vec<_> = tasks.into_values().collect();
        tasks.iter_mut().for_each(|task| task.rows.sort_by_key(|row| row.effect));
        tasks.sort_by_key(Task::effect);
        tasks
    }

    /// The decision in a sentence or two. `None` if there is nothing to do.
    pub fn summary(&self, groups: &[Group<'a>]) -> Option<String> {
        if self.outcome.plan.is_empty() {
            return None;
        }
        let open: Vec<_> = groups.iter().filter(|group| group.is_open()).collect();
        let is_left = |group: &&&Group<'_>| self.leaves(group.cause.map(|cause| &*cause.id), &group.clients());
        let mended = open.len() - open.iter().filter(is_left).count();
        let (steps, problems) = (count(self.route.steps.len(), "step"), count(open.len(), "problem"));
        let plan = match mended {
            _ if self.route.steps.is_empty() => format!("Found {problems}, which no known step mends."),
            _ => format!("A plan of {steps} mends {mended} of the {problems} found."),
        };
        Some(match self.tasks(groups).len() {
            0 => plan,
            1 => format!("{plan} 1 object needs its owner."),
            objects => format!("{plan} {objects} objects need their owner."),
        })
    }

    /// The steps, and then what they leave. `in_full` shortens no list.
    pub fn blocks(&self, groups: &[Group<'a>], in_full: bool) -> [Vec<Block>; 2] {
        let most = if in_full { usize::MAX } else { MOST_SHOWN };
        let mut steps = self.route.step_blocks(most, None);
        if !steps.is_empty() {
            steps.insert(0, Block::Heading("Plan".into()));
            steps.push(Block::Text(self.limit().into()));
        }
        let mut left = Vec::new();
        if !self.route.remaining.is_empty() {
            left.push(Block::Heading("What no step mends".into()));
            left.extend(self.route.remainder_blocks(most, None));
        }
        let row = |task: &Task<'_>| {
            let owner = task.object.owner.clone().unwrap_or_default();
            vec![task.object.name.clone(), owner, task.effect().name().into(), task.matters()]
        };
        let rows: Vec<_> = self.tasks(groups).iter().map(row).collect();
        if !rows.is_empty() {
            left.push(Block::Table(Table::new(&["Needs its owner", "Owner", "Effect", "Because of"], rows, in_full)));
        }
        [steps, left]
    }

    /// What the plan cannot know.
    fn limit(&self) -> &'static str {
        let is_unchecked = self.outcome.clients.iter().any(|client| client.unchecked > 0);
        let is_unexplained = |need: &Need| matches!(need.matter, Matter::Unexplained(_));
        match &self.outcome.catalog {
            _ if is_unchecked || self.outcome.no_verdict.is_some() => "Not all was checked, so more may be needed.",
            Some(_) if self.outcome.is_forecast() => {
                "A forecast knows only today's objects and the known causes, so try the plan on a copy first."
            }
            Some(_) if !self.outcome.plan.route.remaining.iter().any(is_unexplained) => {
                "It is for the objects that exist. compat run tells how new ones fare."
            }
            Some(_) => "Then run compat again.",
            None => "Then run compat again, since a finding can hide behind a failed write.",
        }
    }
}

impl Task<'_> {
    pub fn effect(&self) -> Effect {
        self.rows[0].effect
    }

    /// Its causes, and its differences that have none.
    pub fn matters(&self) -> String {
        let matters: Vec<_> =
            self.rows.iter().map(|row| row.cause.map_or_else(|| difference(row), Into::into)).collect();
        some(&distinct(matters.iter()), 4)
    }
}

fn difference(row: &Row<'_>) -> String {
    let finding = row.first_finding;
    let whole = row.example.expected == row.object.name || row.example.actual == row.object.name;
    match (finding.kind, finding.path.as_deref().map(last_field).unwrap_or_default()) {
        (Kind::Missing, _) if whole => "the target lacks it".into(),
        (Kind::Extra, _) if whole => "the baseline lacks it".into(),
        (Kind::Missing, _) => format!("the target lacks {}", row.example.expected),
        (Kind::Extra, _) => format!("the baseline lacks {}", row.example.actual),
        (_, "") => format!("another answer to {}", finding.method),
        (_, field) => format!("another {field}"),
    }
}

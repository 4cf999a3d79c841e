//! The example in the file of a cause.

use crate::check::golden::Golden;
use crate::check::scenario::Scenario;

pub struct Example {
    /// Its last step shows the cause.
    pub scenario: Scenario,
    /// The answers of real servers to that step alone: one without the cause, and one with it.
    pub expected: Golden,
    pub actual: Golden,
}

impl Example {
    pub(super) fn parse(id: &str, text: &str) -> Option<Self> {
        let (written, answers) = text.split_once("\n---\n")?;
        let client = written.lines().find(|line| line.starts_with("client:"))?;
        let steps = written.split_once("steps:")?.1;
        let scenario =
            Scenario::parse(id, id, &format!("{client}\nsteps:{steps}"), None).expect("a built-in example is sound");
        let earlier = scenario.steps.split_last()?.1.iter();
        let unsent: String =
            earlier.map(|step| format!("- {{call: {}, unsent: true}}\n", step.call.method.name)).collect();
        let golden =
            |entry| Golden::parse(id, &format!("---\ninfo: {{version: 2}}\n---\n{unsent}- {entry}"), &scenario);
        let mut goldens =
            answers.split("\n- ").skip(1).map(|entry| golden(entry).expect("a built-in example is sound"));
        Some(Self { expected: goldens.next()?, actual: goldens.next()?, scenario })
    }
}

//! Puts an outcome into words, with one file for each format. It decides nothing.

mod alternatives;
mod catalog;
mod changes;
mod csv;
mod decision;
pub mod diff;
mod github;
mod groups;
mod html;
mod json;
mod junit;
mod markdown;
mod plan;
mod reasons;
mod remedy;
mod terminal;
mod waiver_lines;
mod words;

use groups::{Group, Symptom};

use crate::check::verdict::{ClientSummary, Finding, Occurrence, Outcome, ScenarioSummary, Verdict};
use crate::text::{count, cut, plain, some, wrap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Junit,
    Markdown,
    Github,
    Html,
    Csv,
}

impl Format {
    pub const ALL: [Self; 7] =
        [Self::Text, Self::Json, Self::Junit, Self::Markdown, Self::Github, Self::Html, Self::Csv];

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Junit => "junit",
            Self::Markdown => "markdown",
            Self::Github => "github",
            Self::Html => "html",
            Self::Csv => "csv",
        }
    }

    /// `verbose` adds to the two formats that are kept short.
    pub fn render(self, outcome: &Outcome, verbose: bool) -> String {
        match self {
            Self::Text => terminal::render(outcome, verbose),
            Self::Json => json::render(outcome),
            Self::Junit => junit::render(outcome),
            Self::Markdown => markdown::render(outcome, verbose),
            Self::Github => github::render(outcome),
            Self::Html => html::render(outcome),
            Self::Csv => csv::render(outcome),
        }
    }
}

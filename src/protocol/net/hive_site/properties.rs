//! Hadoop's configuration files. They hold passwords, so no error quotes a line.

use std::collections::HashMap;
use std::path::Path;

use roxmltree::{Document, Node, ParsingOptions};

use crate::text::files::{self, InputError};

const MOST_FILES: usize = 32;
/// Hadoop's own limit for one value.
const MOST_REFERENCES: usize = 20;
/// The XML parser recurses, and these files nest three deep.
const MOST_DEPTH: usize = 64;

#[derive(Default)]
pub struct Properties {
    by_name: HashMap<String, Property>,
    files: Vec<String>,
}

struct Property {
    value: String,
    is_final: bool,
    file: usize,
    line: usize,
}

impl Properties {
    pub fn load(path: &Path, max_bytes: u64) -> Result<Self, InputError> {
        let mut properties = Self::default();
        properties.read(path, max_bytes)?;
        Ok(properties)
    }

    fn read(&mut self, path: &Path, max_bytes: u64) -> Result<(), InputError> {
        let error = |problem: String| InputError::new(path.display(), problem);
        let file = self.files.len();
        self.files.push(path.display().to_string());
        if file >= MOST_FILES {
            return Err(error(format!("more than {MOST_FILES} files are included; does one include itself?")));
        }
        let whole = files::read_text(path, max_bytes)?;
        if nests_too_deep(&whole) {
            return Err(error(format!("elements nest more than {MOST_DEPTH} deep; is this a hive-site.xml?")));
        }
        // Pasting often leaves blank lines before the XML declaration.
        let text = whole.trim_start();
        let line_ends: Vec<_> = whole.match_indices('\n').map(|(at, _)| at).collect();
        let line_at = |at: usize| 1 + line_ends.partition_point(|end| *end < at + whole.len() - text.len());
        let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(|cause| match cause {
            roxmltree::Error::DtdDetected => error("XML entities are not expanded; write their values out".into()),
            // The name of the reference may be the rest of a password.
            roxmltree::Error::UnknownEntityReference(_, at) | roxmltree::Error::MalformedEntityReference(at) => {
                InputError { line: Some(line_at(0) + at.row as usize - 1), ..error("write & as &amp; in XML".into()) }
            }
            _ => error(format!("this is not well-formed XML: {cause}")),
        })?;
        if !document.root_element().has_tag_name("configuration") {
            return Err(error("expected <configuration>, as in a hive-site.xml".into()));
        }
        for node in document.descendants() {
            if node.has_tag_name("property") {
                let (Some(name), Some(value)) = (part(node, "name"), part(node, "value")) else { continue };
                if !self.by_name.get(&name).is_some_and(|earlier| earlier.is_final) {
                    let is_final = part(node, "final").as_deref() == Some("true");
                    self.by_name.insert(name, Property { value, is_final, file, line: line_at(node.range().start) });
                }
            } else if node.has_tag_name("include")
                && let Some(href) = node.attribute("href")
            {
                let included = path.with_file_name(href.trim_start_matches("file:"));
                if included.exists() || !node.children().any(|child| child.has_tag_name("fallback")) {
                    self.read(&included, max_bytes)?;
                }
            }
        }
        Ok(())
    }

    pub fn as_written(&self) -> impl Iterator<Item = (&str, &str)> {
        self.by_name.iter().map(|(name, property)| (name.as_str(), property.value.as_str()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.by_name.get(name).is_some_and(|property| !property.value.is_empty())
    }

    /// The value, with each `${…}` replaced; empty if there is none.
    pub fn get(&self, name: &str) -> Result<String, InputError> {
        let mut value = self.by_name.get(name).map(|property| property.value.clone()).unwrap_or_default();
        for _ in 0..=MOST_REFERENCES {
            let innermost = value.find("${").and_then(|first| {
                let end = first + value[first..].find('}')?;
                Some((value[..end].rfind("${")?, end))
            });
            let Some((start, end)) = innermost else { return Ok(value.trim().into()) };
            let reference = &value[start + 2..end];
            let found = self.referred(reference).ok_or_else(|| {
                self.error(name, format!("${{{reference}}} is not set; set it, or write its value out"))
            })?;
            value.replace_range(start..=end, &found);
        }
        Err(self.error(name, format!("more than {MOST_REFERENCES} references; does one refer to itself?")))
    }

    fn referred(&self, reference: &str) -> Option<String> {
        let Some(variable) = reference.strip_prefix("env.").or(reference.strip_prefix("env:")) else {
            return self.by_name.get(reference.trim_start_matches("hiveconf:")).map(|property| property.value.clone());
        };
        let set = |name| std::env::var(name).ok();
        match (variable.split_once(":-"), variable.split_once('-')) {
            (Some((name, default)), _) => set(name).filter(|value| !value.is_empty()).or(Some(default.into())),
            (None, Some((name, default))) => set(name).or(Some(default.into())),
            (None, None) => set(variable),
        }
    }

    pub fn error(&self, name: &str, problem: String) -> InputError {
        let property = self.by_name.get(name);
        let file = &self.files[property.map_or(0, |property| property.file)];
        InputError {
            line: property.map(|property| property.line),
            ..InputError::new(file, format!("{name}: {problem}"))
        }
    }
}

/// A child element's text, without comments, or the attribute of that name.
fn part(property: Node<'_, '_>, name: &str) -> Option<String> {
    let element = property.children().rfind(|child| child.has_tag_name(name));
    let text = element.map(|element| element.children().filter(Node::is_text).filter_map(|node| node.text()).collect());
    text.or_else(|| property.attribute(name).map(String::from)).map(|text: String| text.trim().into())
}

fn nests_too_deep(mut text: &str) -> bool {
    let mut depth = 0_usize;
    while let Some((_, tag)) = text.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">")];
        if let Some((_, end)) = skipped.iter().find(|(start, _)| tag.starts_with(start)) {
            text = tag.split_once(end).map_or("", |(_, rest)| rest);
            continue;
        }
        let mut quote = None;
        let end = tag.find(|c| {
            if quote.is_none_or(|open| open == c) && matches!(c, '"' | '\'') {
                quote = quote.xor(Some(c));
            }
            c == '>' && quote.is_none()
        });
        let (inside, rest) = tag.split_at(end.unwrap_or(tag.len()));
        depth =
            if inside.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(!inside.ends_with('/')) };
        if depth > MOST_DEPTH {
            return true;
        }
        text = rest;
    }
    false
}

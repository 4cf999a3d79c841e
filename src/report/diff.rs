//! A change to a golden, for a terminal.

use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use similar::{Algorithm, ChangeTag, DiffTag, TextDiff};

use super::plain;

const CONTEXT_LINES: usize = 2;
/// After this, the diff is still right but may not be the shortest.
const PATIENCE: Duration = Duration::from_secs(2);

/// The entry of one step.
struct Entry {
    /// Its call, and what the user was doing.
    heading: String,
    reply: String,
}

/// A diff with ANSI colours, step by step: one over all lines would match the rows of one reply with
/// those of a later one, and hide which call lost them.
pub fn render(old: &str, new: &str) -> String {
    let old = entries(old);
    let new = entries(new);
    let deadline = Instant::now() + PATIENCE;
    let headings = |entries: &[Entry]| entries.iter().map(|entry| entry.heading.clone()).collect::<Vec<_>>();
    let mut out = String::new();
    for run in similar::capture_diff_slices_deadline(Algorithm::Myers, &headings(&old), &headings(&new), Some(deadline))
    {
        let old = &old[run.old_range()];
        let new = &new[run.new_range()];
        if run.tag() == DiffTag::Equal {
            let changed = old.iter().zip(new).filter(|(old, new)| old.reply != new.reply);
            out.extend(changed.map(|(old, new)| step(&new.heading, &old.reply, &new.reply, deadline)));
        } else {
            out.extend(old.iter().map(|gone| step(&format!("{} (removed)", gone.heading), &gone.reply, "", deadline)));
            out.extend(new.iter().map(|new| step(&format!("{} (added)", new.heading), "", &new.reply, deadline)));
        }
    }
    out
}

fn entries(content: &str) -> Vec<Entry> {
    let mut entries = Vec::<Entry>::new();
    let mut during = String::new();
    for line in content.lines() {
        if let Some(operation) = line.strip_prefix("# ") {
            during = format!(
                ", during {}",
                serde_yaml::from_str(operation).unwrap_or(operation.trim_start_matches('"').to_owned())
            );
        } else if let Some(call) = line.strip_prefix("- call: ") {
            entries.push(Entry { heading: format!("{call}{during}"), reply: String::new() });
        } else if let Some(read) = line.strip_prefix("- read: ") {
            entries.push(Entry { heading: format!("{read}, as another client reads it"), reply: String::new() });
        } else if let Some(entry) = entries.last_mut() {
            entry.reply.extend([line.strip_prefix("  ").unwrap_or(line), "\n"]);
        } else {
            entries.push(Entry { heading: "before the first call".into(), reply: format!("{line}\n") });
        }
    }
    entries
}

fn step(heading: &str, old: &str, new: &str, deadline: Instant) -> String {
    let diff = TextDiff::configure().deadline(deadline).diff_lines(old, new);
    let cyan = AnsiColor::Cyan.on_default();
    let part = |changes: &Vec<_>| {
        let mut out = String::new();
        for change in changes.iter().flat_map(|change| diff.iter_inline_changes(change)) {
            let (sign, style) = match change.tag() {
                ChangeTag::Delete => ('-', AnsiColor::Red.on_default()),
                ChangeTag::Insert => ('+', AnsiColor::Green.on_default()),
                ChangeTag::Equal => (' ', Style::new().dimmed()),
            };
            out += &format!("{style}{sign} {style:#}");
            for (is_changed, text) in change.values() {
                let style = if *is_changed { style.bold().underline() } else { style };
                out += &format!("{style}{}{style:#}", plain(text.trim_end_matches('\n')));
            }
            out.push('\n');
        }
        out
    };
    let parts: Vec<_> = diff.grouped_ops(CONTEXT_LINES).iter().map(part).collect();
    format!("{cyan}@@ {}{cyan:#}\n{}", plain(heading), parts.join("  …\n"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn rows_that_move_to_another_call_show_as_lost_and_gained() {
        let golden =
            |first, second| format!("# \"LIKE 'a.*'\"\n- call: find\n{first}# LIKE 'a%'\n- call: find\n{second}");
        let rows = "  returns:\n    - abc\n    - abd\n";
        let none = "  returns: []\n";
        let diff = super::render(&golden(rows, none), &(golden(none, rows) + "- call: drop\n  returns: ok\n"));
        let expected = "\
@@ find, during LIKE 'a.*'
- returns:
-   - abc
-   - abd
+ returns: []
@@ find, during LIKE 'a%'
- returns: []
+ returns:
+   - abc
+   - abd
@@ drop, during LIKE 'a%' (added)
+ returns: ok
";
        assert_eq!(anstream::adapter::strip_str(&diff).to_string(), expected);
    }
}

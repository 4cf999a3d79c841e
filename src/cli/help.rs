//! Starts each command's help with examples.

use clap::Command;

const EXAMPLES: &str = "\
compat run --target new:9083 --client spark-3.5
compat explore --baseline old:9083 --target new:9083 --out found
compat scan --target old:9083 --upgrade-to 4.2.0
compat scan --target old:9083 --save before.gz
compat scan --target new:9083 --baseline before.gz
compat fix --target old:9083 --upgrade-to 4.2.0
compat fix --target new:9083 --apply --journal after.jsonl
compat fix --target new:9083 --undo after.jsonl
compat rehearse --target old:9083 --save twins
compat rehearse --target new:9083 --baseline twins
compat probe --target new:9083
compat list --client trino
compat explain get-table-removed
compat init gate --client spark-3.5 --target new:9083
compat review
compat accept
compat reject
compat record --target old:9083 --client spark-3.5 --out scenarios --name nightly
compat clean --target new:9083 --dry-run
compat serve --listen 127.0.0.1:9083
compat bridge --listen 127.0.0.1:9084 --target new:9083
compat inventory traffic.pcap --target new:9083
compat idl diff 2.3 4.2
compat completions bash";

pub fn with_examples(root: Command) -> Command {
    let with_own = |command: Command| {
        let text = examples(&[command.get_name()]);
        command.before_help(text)
    };
    root.mut_subcommands(with_own).before_help(examples(&["run", "scan", "explore"]))
}

fn examples(commands: &[&str]) -> String {
    let is_wanted = |line: &&str| line.split(' ').nth(1).is_some_and(|name| commands.contains(&name));
    let lines: Vec<_> = EXAMPLES.lines().filter(is_wanted).collect();
    format!("For example:\n  {}", lines.join("\n  "))
}

#[cfg(test)]
mod tests {
    use super::EXAMPLES;
    use crate::cli::command_line;

    #[test]
    fn each_command_has_an_example_that_it_accepts() {
        for line in EXAMPLES.lines() {
            command_line().try_get_matches_from(line.split(' ')).unwrap();
        }
        for command in command_line().get_subcommands() {
            assert!(EXAMPLES.contains(&format!("compat {}", command.get_name())), "{}", command.get_name());
        }
    }
}

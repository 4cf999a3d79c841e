//! What a run shows while it is under way, all on stderr.

use std::io::IsTerminal;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::exit::Exit;
use super::{console, signal};
use crate::check::golden::Volatile;
use crate::check::replay::Event;
use crate::check::scenario::{outcome_entries, to_yaml};
use crate::commands::image::Container;
use crate::protocol::idl::{Data, Path};
use crate::text::yaml::Yaml;

/// A run that ends sooner shows no bar.
const QUIET_FOR: Duration = Duration::from_secs(1);
/// For the Docker engine, after a second signal.
const LAST_WAIT: Duration = Duration::from_secs(10);

/// Between the lines that stand in for the bar in a log.
const LINE_EVERY: Duration = Duration::from_secs(30);

/// A bar on a terminal, and elsewhere a line now and then.
pub struct Progress {
    bar: ProgressBar,
    lines: Option<JoinHandle<()>>,
}

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").expect("the template is sound");
        let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden())
            .with_style(style)
            .with_prefix("scenarios");
        let lines = (!std::io::stderr().is_terminal()).then(|| tokio::spawn(print_lines(bar.clone())));
        Self { bar, lines }
    }

    /// Counts the objects of a scan, in place of scenarios.
    pub fn count_objects(&self) {
        self.bar.set_prefix("objects");
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
        if let Some(lines) = &self.lines {
            lines.abort();
        }
    }

    pub fn observer(&self, trace: bool, volatile: Arc<Volatile>) -> Arc<dyn Fn(Event<'_>) + Send + Sync> {
        let bar = self.bar.clone();
        let started = Instant::now();
        let shown = std::sync::Once::new();
        Arc::new(move |event| match event {
            Event::Finished(_) => bar.inc(1),
            Event::Answered { server, scenario, number, call, reply } if trace => {
                let mut args = Data::from(&call.args);
                volatile.hide_secrets(call.method.name, &Path::Root, &mut args);
                let mut text = format!("# {}#{number} on {server}\n", scenario.id);
                let entries = [("call", Yaml::text(call.method.name)), ("args", to_yaml(&args))];
                Yaml::map(entries.into_iter().chain(outcome_entries(reply))).write_item(&mut text, 0);
                console::tell(text.trim_end());
            }
            Event::Answered { scenario, number, .. } if started.elapsed() > QUIET_FOR => {
                shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
                bar.set_message(format!("{}#{number}", crate::text::plain(&scenario.id)));
            }
            Event::Answered { .. } => {}
            Event::Notice(notice) => bar.suspend(|| console::tell(notice)),
            Event::Listed(objects) => bar.set_length(bar.position() + objects as u64),
            Event::Scanned { object, is_whole, time_left } => {
                bar.inc(is_whole.into());
                if started.elapsed() > QUIET_FOR {
                    shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
                    bar.set_message(format!("{}, about {} left", crate::text::plain(object), HumanDuration(time_left)));
                }
            }
        })
    }

    /// Turns true on Ctrl-C, SIGTERM or SIGHUP. A second signal removes `container`, and ends the process.
    pub fn interruption(&self, container: Arc<OnceLock<Container>>, writes: bool) -> watch::Receiver<bool> {
        let (sender, receiver) = watch::channel(false);
        let first = signal::interrupted();
        let bar = self.bar.clone();
        tokio::spawn(async move {
            first.await;
            let second = signal::insisted();
            sender.send_replace(true);
            let doing = match writes {
                true => "removing the scratch objects (again to leave them to compat clean)",
                false => "waiting for the calls that are under way (again to end at once)",
            };
            bar.suspend(|| console::tell(format!("interrupted; {doing}")));
            second.await;
            if let Some(container) = container.get() {
                let removed = tokio::time::timeout(LAST_WAIT, container.remove()).await;
                if !matches!(removed, Ok(Ok(()))) {
                    console::warn(format!("the container {} may be left", container.name()));
                }
            }
            std::process::exit(Exit::NoVerdict as i32);
        });
        receiver
    }
}

async fn print_lines(bar: ProgressBar) {
    loop {
        tokio::time::sleep(LINE_EVERY).await;
        let place = if bar.message().is_empty() { String::new() } else { format!(", at {}", bar.message()) };
        let total = bar.length().unwrap_or_default();
        console::tell(format!(
            "{} of {total} {} done after {} s{place}",
            bar.position(),
            bar.prefix(),
            bar.elapsed().as_secs()
        ));
    }
}

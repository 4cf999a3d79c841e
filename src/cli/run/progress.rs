//! What a run shows while it is under way, all on stderr.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use tokio::sync::watch;

use crate::cli::exit::Exit;
use crate::cli::{console, signal};
use crate::golden::Volatile;
use crate::idl::{Data, Path};
use crate::image::Container;
use crate::replay::Event;
use crate::scenario::{outcome_entries, to_yaml};
use crate::yaml::Yaml;

/// A run that ends sooner shows no bar.
const QUIET_FOR: Duration = Duration::from_secs(1);
/// For the Docker engine, after a second signal.
const LAST_WAIT: Duration = Duration::from_secs(10);

/// Draws only on a terminal, and goes away when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(scenarios: usize) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").expect("the template is sound");
        Self(ProgressBar::with_draw_target(Some(scenarios as u64), ProgressDrawTarget::hidden()).with_style(style))
    }

    pub fn observer(&self, trace: bool, volatile: Arc<Volatile>) -> Arc<dyn Fn(Event<'_>) + Send + Sync> {
        let (bar, started, shown) = (self.0.clone(), Instant::now(), std::sync::Once::new());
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
                if !bar.is_hidden() {
                    bar.set_message(format!("{}#{number}", crate::report::plain(&scenario.id)));
                }
            }
            Event::Answered { .. } => {}
        })
    }

    /// Turns true on Ctrl-C, SIGTERM or SIGHUP. A second signal removes `container`, and ends the process.
    pub fn interruption(&self, container: Arc<OnceLock<Container>>) -> watch::Receiver<bool> {
        let ((sender, receiver), first, bar) = (watch::channel(false), signal::interrupted(), self.0.clone());
        tokio::spawn(async move {
            first.await;
            let second = signal::insisted();
            sender.send_replace(true);
            bar.suspend(|| {
                console::tell("interrupted; removing the scratch objects (again to leave them to compat clean)")
            });
            second.await;
            if let Some(container) = container.get() {
                let removed = tokio::time::timeout(LAST_WAIT, container.remove()).await;
                if !matches!(removed, Ok(Ok(()))) {
                    console::tell(format!("warning: the container {} may be left", container.name()));
                }
            }
            std::process::exit(Exit::NoVerdict as i32);
        });
        receiver
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

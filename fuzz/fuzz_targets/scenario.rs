//! A scenario, and after a NUL its golden.
#![no_main]

use hms_compat::check::golden::Golden;
use hms_compat::check::replay::{Options, dry_run};
use hms_compat::check::scenario::Scenario;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (text, golden) = text.split_once('\0').unwrap_or((text, ""));
    let Ok(scenario) = Scenario::parse("fuzz", "fuzz", text, None) else { return };
    let _ = dry_run(&scenario, &Options::default(), false);
    if let Ok(golden) = Golden::parse("fuzz", golden, &scenario) {
        golden.text(&scenario, false);
    }
});

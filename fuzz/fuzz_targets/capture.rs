#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = hms_compat::commands::inventory::of_bytes(bytes);
});

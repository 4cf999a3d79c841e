use std::fmt::Write;

/// Stands for a partition value that is null or empty.
pub const DEFAULT_PARTITION: &str = "__HIVE_DEFAULT_PARTITION__";

/// A key or a value as it stands in a partition's name, such as `a%2Fb` in `path=a%2Fb`.
pub fn escape_partition_value(text: &str) -> String {
    if text.is_empty() {
        return DEFAULT_PARTITION.into();
    }
    let mut escaped = String::with_capacity(text.len());
    for next in text.chars() {
        if next.is_ascii_control() || "\"#%'*/:=?\\{[]^".contains(next) {
            let _ = write!(escaped, "%{:02X}", u32::from(next));
        } else {
            escaped.push(next);
        }
    }
    escaped
}

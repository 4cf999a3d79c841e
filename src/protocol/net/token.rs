//! Hadoop's delegation tokens.

/// The user whom a token's identifier names. A byte for the format's version comes first.
pub(super) fn owner_in(identifier: &[u8]) -> Option<&[u8]> {
    take_part(&mut identifier.strip_prefix(&[0])?)
}

/// Bytes after their length. A length over 127 is the negative count of its bytes, less 112, and then those.
fn take_part<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = match rest.split_off_first()?.cast_signed() {
        short @ 0.. => usize::from(short.unsigned_abs()),
        mark @ -115..=-113 => {
            let digits = rest.split_off(..usize::from((mark + 112).unsigned_abs()))?;
            digits.iter().fold(0, |length, byte| length << 8 | usize::from(*byte))
        }
        _ => return None,
    };
    rest.split_off(..length)
}

//! words/build.rs includes this file, which is why it uses nothing else in the crate.

/// Hashes a word with FNV-1a. The hash stands for the word in the stored deck, so this function
/// must never change.
pub fn fingerprint(secret: &str) -> u32 {
    secret.bytes().fold(0x811C_9DC5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

//! words/build.rs includes this file, which is why it uses nothing else in the crate.

/// FNV-1a. It stands for a word in the stored deck, and so it must never change.
pub fn fingerprint(secret: &str) -> u32 {
    secret.bytes().fold(0x811C_9DC5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

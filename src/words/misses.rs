//! How many misses an entry is likely to cost. words/build.rs rates the bank with this same file,
//! which is why it uses nothing else in the crate.

/// An ordinary player tries letters in about this order.
const ORDER: &str = "eatoirnslhcdumpgfybwkvxzjq";
/// Each letter that shows gives that player a one-in-ten chance of seeing the answer.
const STILL_STUCK: f64 = 0.9;

/// By the misses that the ordinary player can expect. `spelling` gives an item in ASCII.
pub fn sort_easiest_first<T>(items: &mut [T], spelling: impl Fn(&T) -> String) {
    // Floats that are not negative sort as their bits do.
    items.sort_by_cached_key(|item| expected_misses(&spelling(item)).to_bits());
}

pub fn expected_misses(secret: &str) -> f64 {
    let secret = secret.to_lowercase();
    let needed = ORDER.trim_end_matches(|letter| !secret.contains(letter));
    let (mut stuck, mut misses) = (1.0, 0.0);
    for letter in needed.chars() {
        match secret.matches(letter).count() {
            0 => misses += stuck,
            opened => (0..opened).for_each(|_| stuck *= STILL_STUCK),
        }
    }
    misses
}

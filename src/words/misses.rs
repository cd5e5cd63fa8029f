//! How many misses an entry is likely to cost. words/build.rs rates the banks with this same file,
//! which is why it uses nothing else in the crate.

/// Each letter that shows gives a player a one-in-ten chance of seeing the answer.
const STILL_STUCK: f64 = 0.9;

/// For an ordinary player, who tries the letters of their language from the commonest down.
pub fn expected_misses(secret: &str, by_frequency: &str) -> f64 {
    let mut keys = String::new();
    for letter in secret.to_lowercase().chars() {
        if by_frequency.contains(letter) {
            keys.push(letter);
        } else {
            keys += &deunicode::deunicode_char(letter)
                .unwrap_or("")
                .to_lowercase();
        }
    }
    let needed = by_frequency.trim_end_matches(|letter| !keys.contains(letter));
    let (mut stuck, mut misses) = (1.0, 0.0);
    for letter in needed.chars() {
        match keys.matches(letter).count() {
            0 => misses += stuck,
            opened => {
                for _ in 0..opened {
                    stuck *= STILL_STUCK;
                }
            }
        }
    }
    misses
}

//! How many misses an entry is likely to cost. words/build.rs rates the banks with this same file,
//! which is why it uses nothing else in the crate.

/// After one more letter shows, the model player is still stuck nine times in ten.
const STILL_STUCK: f64 = 0.9;

/// Returns the misses that an ordinary player can expect. That player tries the letters from the
/// commonest down.
pub fn expected_misses(secret: &str, by_frequency: &str) -> f64 {
    // The sum of no numbers would be -0.0, whose bits sort after those of every other cost.
    chances_of_misses(secret, by_frequency, STILL_STUCK)
        .iter()
        .fold(0.0, |sum, chance| sum + chance)
}

/// The chance that such a player makes a first miss, a second, and so on. `still_stuck` is their
/// chance of not seeing the answer when one more letter shows.
pub fn chances_of_misses(secret: &str, by_frequency: &str, still_stuck: f64) -> Vec<f64> {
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
    let (mut stuck, mut chances) = (1.0, Vec::new());
    for letter in needed.chars() {
        match keys.matches(letter).count() {
            0 => chances.push(stuck),
            opened => {
                for _ in 0..opened {
                    stuck *= still_stuck;
                }
            }
        }
    }
    chances
}

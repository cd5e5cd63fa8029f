//! How hard an entry is: the misses that a model of an ordinary player makes on it.

use crate::rules::{Accents, Alphabet, Key, Word};

/// Each letter that shows gives the player a one-in-ten chance of seeing the answer.
const STILL_STUCK: f32 = 0.9;

/// The player tries letters from the commonest to the rarest, until the answer dawns on them.
pub fn expected_misses(secret: &str) -> f32 {
    // The whole bank is rated at start-up, and is ASCII; a `Word` for each would be noticed.
    let keys: Vec<Key> = if secret.is_ascii() {
        secret
            .bytes()
            .map(|byte| byte.to_ascii_lowercase().into())
            .collect()
    } else {
        Word::new(secret, Accents::Folded).keys().collect()
    };
    let alphabet = keys
        .first()
        .map_or(Alphabet::Latin, |&key| Alphabet::of(key));
    let (mut stuck, mut misses, mut misses_before_last_hit) = (1.0, 0.0, 0.0);
    for guess in alphabet.keys_by_frequency().chars() {
        let hits = keys.iter().filter(|&&key| key == guess).count();
        if hits == 0 {
            misses += stuck;
        } else {
            misses_before_last_hit = misses;
            (0..hits).for_each(|_| stuck *= STILL_STUCK);
        }
    }
    misses_before_last_hit
}

//! Tells a key that is held from one that is pressed again. A terminal does not say when a key is let
//! go, so this goes by when the repeats arrive.

use std::time::{Duration, Instant};

/// A held key starts to repeat within this time, as systems are set up.
const FIRST_REPEAT: Duration = Duration::from_millis(800);
/// And then it comes at least this often.
const NEXT_REPEAT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub struct Hold {
    until: Instant,
}

impl Hold {
    /// For a key that was pressed just now.
    pub fn begin() -> Self {
        Self {
            until: Instant::now() + FIRST_REPEAT,
        }
    }

    /// Whether the same key, arriving now, is a repeat. If so, the hold goes on.
    pub fn takes_a_repeat(&mut self) -> bool {
        let now = Instant::now();
        let is_held = now < self.until;
        if is_held {
            self.until = self.until.max(now + NEXT_REPEAT);
        }
        is_held
    }
}

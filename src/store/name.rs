//! A player's name.

use crate::language::tr;
use crate::rules::text::clean;

const LONGEST: usize = 24;

#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    /// The error is a sentence on why it will not do.
    pub fn new(name: &str) -> Result<Self, String> {
        let name = clean(name);
        match caseless(&name).chars().count() {
            0 => Err(tr!("a name needs at least one letter.")),
            1..=LONGEST => Ok(Self(name)),
            _ => Err(tr!(
                "a name can have up to {limit} letters.",
                limit = LONGEST
            )),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The same whatever the letter case or the kind of apostrophe.
pub fn key(name: &str) -> String {
    caseless(name).replace(['’', '‘', 'ʼ'], "'")
}

/// Going through upper case makes "Strauß" and "STRAUSS" one name.
pub fn caseless(name: &str) -> String {
    name.to_lowercase().to_uppercase().to_lowercase()
}

//! A player is a name, and the folders that hold their files.

use std::fmt;

use crate::language::tr;
use crate::rules::text::clean;

const LONGEST: usize = 24;

#[derive(Clone, Debug)]
pub struct Player {
    name: String,
    /// New lines go in the first. The others came with players who were joined to this one.
    pub(super) folders: Vec<String>,
}

impl Player {
    pub fn named(name: &str) -> Result<Self, BadName> {
        let name = clean(name);
        let player = Self {
            folders: vec![folder_for(&name)],
            name,
        };
        match caseless(&player.name).chars().count() {
            0 => Err(BadName::Empty),
            1..=LONGEST => Ok(player),
            _ => Err(BadName::TooLong),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn rename(&mut self, like: &Self) {
        self.name.clone_from(&like.name);
    }

    /// The same whatever the letter case or the kind of apostrophe.
    fn key(&self) -> String {
        caseless(&self.name).replace(['’', '‘', 'ʼ'], "'")
    }

    /// For putting names in order, with Émile among the E's.
    pub(super) fn sort_key(&self) -> String {
        deunicode::deunicode(&self.name).to_lowercase()
    }
}

/// Going through upper case makes "Strauß" and "STRAUSS" one name.
fn caseless(name: &str) -> String {
    name.to_lowercase().to_uppercase().to_lowercase()
}

/// Safe on every system whatever the name, and different for each. It must never change.
fn folder_for(name: &str) -> String {
    let mut folder = String::from("player-");
    for each in caseless(name).chars() {
        if each.is_alphanumeric() {
            folder.push(each);
        } else {
            folder += &format!("_{:x}_", u32::from(each));
        }
    }
    folder
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

#[derive(Debug)]
pub enum BadName {
    Empty,
    TooLong,
}

impl fmt::Display for BadName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Empty => tr!("a name needs at least one letter."),
            Self::TooLong => tr!("a name can have up to {limit} letters.", limit = LONGEST),
        })
    }
}

impl std::error::Error for BadName {}

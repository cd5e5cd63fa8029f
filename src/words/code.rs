//! Challenge codes: a word and its clue, in a form that survives a chat message.
//!
//! The bytes are a version, the word, a tab and the clue if there is one, and a CRC-32 of all
//! that. They are written in Crockford's base 32, which has no look-alike characters.

use std::fmt;

use data_encoding::{Encoding, Specification};

use crate::language::tr;
use crate::rules::{Entry, Unplayable};

const VERSION: u8 = 1;

#[derive(Debug, PartialEq, Eq)]
pub enum BadCode {
    Mistyped,
    Newer,
    Unplayable(Unplayable),
}

pub fn encode(entry: &Entry) -> String {
    let text = format!("{}\t{}", entry.text, entry.clue);
    seal([&[VERSION], text.trim_end().as_bytes()].concat())
}

pub(super) fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    base32().encode(&bytes)
}

/// Reads a challenge code. It forgives what chat does to text: another case, line breaks, quotes, a
/// full stop, or the command pasted along with its code.
pub fn decode(pasted: &str) -> Result<Entry, BadCode> {
    let pasted = pasted.to_lowercase();
    let code = pasted.rsplit("challenge").next().unwrap_or(&pasted);
    let code: String = code.chars().filter(|each| each.is_alphanumeric()).collect();
    let bytes = base32().decode(code.to_uppercase().as_bytes());
    let bytes = bytes.map_err(|_| BadCode::Mistyped)?;
    let (content, check) = bytes.split_last_chunk().ok_or(BadCode::Mistyped)?;
    if crc32fast::hash(content) != u32::from_le_bytes(*check) {
        return Err(BadCode::Mistyped);
    }
    match content {
        [VERSION, text @ ..] => {
            let text = String::from_utf8_lossy(text);
            let (secret, clue) = text.split_once('\t').unwrap_or((&text, ""));
            Entry::new(secret, "", clue).map_err(BadCode::Unplayable)
        }
        [] | [0, ..] => Err(BadCode::Mistyped),
        _ => Err(BadCode::Newer),
    }
}

fn base32() -> Encoding {
    let mut crockford = Specification::new();
    crockford.symbols += "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    crockford.translate.from += "OIL";
    crockford.translate.to += "011";
    crockford.encoding().expect("32 distinct symbols")
}

impl fmt::Display for BadCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Mistyped => tr!("that code is mistyped or cut short. Copy all of it again."),
            Self::Newer => tr!("that code is from a newer snowman. Update yours to play it."),
            Self::Unplayable(why) => {
                tr!("that code cannot be played: {why}. Ask for a new one.", why)
            }
        })
    }
}

//! Moves a round that has ended into the history, so that it counts once however the game is
//! killed.
//!
//! That takes three writes. So a `Count` is first noted in the round's own file, and the file is
//! deleted last. Whoever next finds such a file makes the writes that are still missing.

use std::path::Path;

use data_encoding::BASE64;

use super::folder::File;
use super::warnings::Warnings;

/// The lines that a round adds, each with the size that its file had before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    history: (String, u64),
    /// Empty for a round that is not the player's own.
    spelling: (String, u64),
}

impl Count {
    pub fn new(folder: &Path, history: String, spelling: String) -> Self {
        Self {
            history: (history, File::History.log_in(folder).size()),
            spelling: (spelling, File::Spelling.log_in(folder).size()),
        }
    }

    pub fn line(&self) -> String {
        let field =
            |(line, size): &(String, u64)| format!("{}\t{size}", BASE64.encode(line.as_bytes()));
        format!(
            "counting\t{}\t{}\t.",
            field(&self.history),
            field(&self.spelling)
        )
    }

    pub fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.strip_prefix("counting\t")?.split('\t').collect();
        let [history, history_size, spelling, spelling_size, "."] = fields[..] else {
            return None;
        };
        let decoded = |field: &str| String::from_utf8(BASE64.decode(field.as_bytes()).ok()?).ok();
        Some(Self {
            history: (decoded(history)?, history_size.parse().ok()?),
            spelling: (decoded(spelling)?, spelling_size.parse().ok()?),
        })
    }

    /// Says whether the round is now in the history.
    pub fn write(&self, folder: &Path, warnings: &mut Warnings) -> bool {
        self.write_lines(folder, false, warnings)
    }

    /// After a game that was killed, which may have made any of the writes.
    pub fn write_what_is_missing(&self, folder: &Path, warnings: &mut Warnings) -> bool {
        self.write_lines(folder, true, warnings)
    }

    fn write_lines(&self, folder: &Path, may_be_there: bool, warnings: &mut Warnings) -> bool {
        let mut append = |file: File, (line, size): &(String, u64)| {
            let log = file.log_in(folder);
            let is_needless = line.is_empty() || (may_be_there && log.holds_after(*size, line));
            is_needless || warnings.check(&log.path, log.append(line)).is_some()
        };
        let is_in_the_history = append(File::History, &self.history);
        if is_in_the_history {
            append(File::Spelling, &self.spelling);
        }
        is_in_the_history
    }
}

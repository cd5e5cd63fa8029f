//! What has been decided about each list: its name, its reading and its corrections. It belongs to
//! the computer, so every player gets the same list.

use std::path::Path;

use super::folder::{File, Store};
use super::history::{clue_field, either, shows_clue};
use crate::import::{Correction, Corrections, List, Status};
use crate::rules::text::clean;

const STATUSES: [(Status, &str); 4] = [
    (Status::AsRead, "read"),
    (Status::Dropped, "dropped"),
    (Status::BroughtBack, "back"),
    (Status::Added, "added"),
];

#[derive(Clone, Debug, Default)]
pub struct SavedList {
    /// `Some(None)` once someone has gone back to the game's own choice.
    pub column: Option<Option<String>>,
    pub clue_column: Option<String>,
    pub corrections: Corrections,
    /// In place of the file's.
    pub name: Option<String>,
    pub category: Option<Option<String>>,
    pub hides_clues: bool,
    pub has_exact_accents: bool,
    pub is_removed: bool,
    /// It was typed in, and lives in the data folder.
    is_typed: bool,
}

/// One line of library.tsv, after the list's location.
#[derive(Clone)]
pub enum ListChange {
    Added,
    Removed,
    Name(String),
    Category(Option<String>),
    HidesClues(bool),
    ExactAccents(bool),
    Column(Option<String>),
    ClueColumn(Option<String>),
    Correction(Correction),
}

impl SavedList {
    /// The list as it is played.
    pub fn correct(&self, list: List) -> List {
        let mut list = self.corrections.apply(list);
        // A typed list's first name is the heading in its file.
        if let Some(name) = &self.name
            && self.is_typed
            && list.categories().len() == 1
        {
            for entry in &mut list.entries {
                entry.category.clone_from(name);
            }
        }
        list
    }

    pub fn apply(&mut self, change: ListChange) {
        match change {
            ListChange::Added => self.is_removed = false,
            ListChange::Removed => self.is_removed = true,
            ListChange::Name(name) => self.name = Some(name),
            ListChange::Category(category) => self.category = Some(category),
            ListChange::HidesClues(hides) => self.hides_clues = hides,
            ListChange::ExactAccents(is_exact) => self.has_exact_accents = is_exact,
            ListChange::Column(column) => self.column = Some(column),
            ListChange::ClueColumn(column) => self.clue_column = column,
            ListChange::Correction(correction) => self.corrections.add(correction),
        }
    }
}

impl ListChange {
    fn fields(&self) -> Vec<String> {
        match self {
            Self::Added => vec!["added".into()],
            Self::Removed => vec!["removed".into()],
            Self::Name(name) => vec!["name".into(), name.clone()],
            Self::Category(category) => vec!["category".into(), optional(category)],
            Self::HidesClues(hides) => vec!["clues".into(), clue_field(!hides).into()],
            Self::ExactAccents(true) => vec!["accents".into(), "exact".into()],
            Self::ExactAccents(false) => vec!["accents".into(), "folded".into()],
            Self::Column(column) => vec!["column".into(), optional(column)],
            Self::ClueColumn(column) => vec!["clue-column".into(), optional(column)],
            Self::Correction(correction) => {
                let status = STATUSES
                    .iter()
                    .find(|(status, _)| *status == correction.status);
                vec![
                    "word".into(),
                    correction.original.clone(),
                    status.map_or("", |(_, name)| name).into(),
                    optional(&correction.word),
                    optional(&correction.clue),
                    correction.category.clone(),
                ]
            }
        }
    }

    fn parse(fields: &[&str]) -> Option<Self> {
        Some(match *fields {
            ["added"] => Self::Added,
            ["removed"] => Self::Removed,
            ["name", name] => Self::Name(clean(name)),
            ["category", category] => Self::Category(parse_optional(category)),
            ["clues", clues] => Self::HidesClues(!shows_clue(clues)?),
            ["accents", accents] => Self::ExactAccents(either(accents, "exact", "folded")?),
            ["column", column] => Self::Column(parse_optional(column)),
            ["clue-column", column] => Self::ClueColumn(parse_optional(column)),
            ["word", original, status, word, clue, category] => Self::Correction(Correction {
                original: clean(original),
                status: STATUSES.iter().find(|(_, name)| *name == status)?.0,
                word: parse_optional(word),
                clue: parse_optional(clue),
                category: clean(category),
            }),
            _ => return None,
        })
    }
}

/// A colon tells an empty value from none.
fn optional(value: &Option<String>) -> String {
    value
        .as_ref()
        .map_or(String::new(), |value| format!(":{}", clean(value)))
}

fn parse_optional(field: &str) -> Option<String> {
    field.strip_prefix(':').map(clean)
}

impl Store {
    /// The same however the path was written. Inside the data folder it starts from there, so that
    /// the folder can be moved.
    pub(super) fn location_of(&self, path: &Path) -> String {
        let whole = |path: &Path| {
            path.canonicalize()
                .or_else(|_| std::path::absolute(path))
                .unwrap_or_default()
        };
        let path = whole(path);
        match path.strip_prefix(whole(self.home())) {
            Ok(inside) => inside
                .to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/"),
            Err(_) => path.to_string_lossy().into(),
        }
    }

    pub(super) fn list_changes(&mut self) -> Vec<(String, ListChange)> {
        self.rows(File::Library, |fields| {
            let (location, change) = fields.split_first()?;
            Some((location.to_string(), ListChange::parse(change)?))
        })
    }

    pub fn saved_list(&mut self, path: &Path) -> SavedList {
        let location = self.location_of(path);
        let mut list = SavedList {
            is_typed: Path::new(&location).is_relative(),
            ..SavedList::default()
        };
        for (whose, change) in self.list_changes() {
            if whose == location {
                list.apply(change);
            }
        }
        list
    }

    pub fn change_list(&mut self, path: &Path, change: &ListChange) {
        let location = self.location_of(path);
        if !location.contains(char::is_control) {
            self.append_row(File::Library, &[vec![location], change.fields()].concat());
        }
    }
}

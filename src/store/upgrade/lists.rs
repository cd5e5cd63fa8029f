//! A list was only a path. library.tsv has the changes to each, a player's lists.tsv has those that
//! they played, and the ones that were typed in are text files in lists/.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};
use rusqlite::Connection;

use super::files::{Files, either, paths_in};
use super::players::Folder;
use crate::import::{self, Options};
use crate::language::Language;
use crate::rules::text::{clean, identity};
use crate::store::connection::Problem;
use crate::store::ids::{Id, Moment};
use crate::store::list::{ADDED, Edit, List, Words};
use crate::store::list_choices::ListChoices;
use crate::store::{ListId, list_files, lists};

pub struct OldList {
    pub path: PathBuf,
    pub list: List,
    /// Each word as it was read or added, whether it was ever added, and its latest correction.
    corrections: Vec<(String, bool, Edit)>,
    /// The menu knew it from library.tsv, and not just from someone's playing it.
    was_added: bool,
    is_removed: bool,
}

/// The oldest first.
pub struct OldLists {
    pub all: Vec<OldList>,
    home: PathBuf,
}

pub fn upgrade(
    folders: &[Folder],
    files: &mut Files,
    db: &Connection,
) -> Result<OldLists, Problem> {
    let mut lists = OldLists {
        all: Vec::new(),
        home: files.home.clone(),
    };
    let mut played = Vec::new();
    for folder in folders {
        for path in paths_in(&folder.path.join("lists")) {
            if path.extension().is_some_and(|ending| ending == "txt") {
                lists.place_of(path);
            }
        }
        played.extend(files.rows(&folder.path.join("lists.tsv"), Played::parse)?);
    }
    let places: Vec<PathBuf> = played
        .iter()
        .map(|played| lists.where_it_is_now(&played.path))
        .collect();
    for path in &places {
        lists.place_of(path.clone());
    }
    files.rows(&files.home.join("library.tsv"), |fields| {
        lists.change(fields)
    })?;
    // Before there was a library, what was chosen in the menu was kept only with a list's playing.
    for (played, path) in played.into_iter().zip(places) {
        let place = lists.place_of(path);
        let old = &mut lists.all[place];
        if !old.was_added {
            (old.list.choices.reading, old.list.choices.category) =
                (played.reading, played.category);
        }
    }
    for (moment, old) in (1..).zip(&mut lists.all) {
        old.save(db, Moment(moment))?;
    }
    Ok(lists)
}

/// A line of lists.tsv, which is also how an unfinished round names its list.
pub struct Played {
    pub path: String,
    pub reading: Options,
    pub category: Option<String>,
}

impl Played {
    pub fn parse(fields: &[&str]) -> Option<Self> {
        let [path, column, category, _clues] = *fields.first_chunk()?;
        Some(Self {
            path: path.into(),
            reading: Options::from_fields(&[clean(column), clean(fields.get(4).unwrap_or(&""))]),
            category: Some(clean(category)).filter(|name| !name.is_empty()),
        })
    }
}

impl OldLists {
    /// Finds a round's list, which may be named in no other file.
    pub fn find(&mut self, path: &str, db: &Connection) -> Result<&List, Problem> {
        let known = self.all.len();
        let place = self.place_of(self.where_it_is_now(path));
        if place == known {
            self.all[place].save(db, Moment(1))?;
        }
        Ok(&self.all[place].list)
    }

    /// Returns the place of a list, and adds the list if it is new.
    fn place_of(&mut self, path: PathBuf) -> usize {
        let path = path.canonicalize().unwrap_or(path);
        if let Some(place) = self.all.iter().position(|old| old.path == path) {
            return place;
        }
        let is_typed = self
            .home
            .canonicalize()
            .is_ok_and(|home| path.starts_with(home));
        let choices = ListChoices {
            name: list_files::name_of(&path),
            is_typed,
            ..ListChoices::default()
        };
        let list = List {
            choices,
            ..List::default()
        };
        self.all.push(OldList {
            path,
            list,
            corrections: Vec::new(),
            was_added: false,
            is_removed: false,
        });
        self.all.len() - 1
    }

    /// A list that was in the data folder is looked for there, since the folder may have moved.
    fn where_it_is_now(&self, path: &str) -> PathBuf {
        let parts: Vec<&str> = path.rsplit(['/', '\\']).take(3).collect();
        let here = match parts[..] {
            [file, "lists", player] if player.starts_with("player-") => {
                self.home.join(player).join("lists").join(file)
            }
            [file, "lists", _] => self.home.join("lists").join(file),
            [file, ..] => self.home.join(file),
            [] => return path.into(),
        };
        let is_the_same =
            || !Path::new(path).exists() || std::fs::read(path).ok() == std::fs::read(&here).ok();
        if here.is_file() && is_the_same() {
            here
        } else {
            path.into()
        }
    }

    /// A line of library.tsv. A value that may be absent starts with a colon when it is there.
    fn change(&mut self, fields: &[&str]) -> Option<()> {
        let (location, change) = fields.split_first()?;
        let optional = |field: &str| field.strip_prefix(':').map(clean);
        let place = self.place_of(self.home.join(location));
        let old = &mut self.all[place];
        let choices = &mut old.list.choices;
        match *change {
            ["added"] => {
                (old.was_added, old.is_removed) = (true, false);
                self.all[place..].rotate_left(1);
            }
            ["removed"] => old.is_removed = true,
            ["name", name] => choices.name = clean(name),
            ["category", category] => choices.category = optional(category),
            ["clues", clues] => choices.shows_clues = Some(either(clues, "shown", "hidden")?),
            ["accents", accents] => choices.exact_accents = either(accents, "exact", "folded")?,
            ["column", column] => {
                (choices.reading.column, old.was_added) = (optional(column), true)
            }
            ["clue-column", column] => choices.reading.clue_column = optional(column),
            ["word", original, status, word, clue, category] => {
                let is_played = (status != "read").then_some(status != "dropped");
                let edit = Edit {
                    word: optional(word),
                    clue: optional(clue),
                    category: clean(category),
                    is_played,
                };
                old.correct(clean(original), status == "added", edit);
            }
            _ => return None,
        }
        Some(())
    }
}

impl OldList {
    fn correct(&mut self, word: String, is_added: bool, edit: Edit) {
        match self
            .corrections
            .iter_mut()
            .find(|(other, ..)| identity(other) == identity(&word))
        {
            Some(earlier) => *earlier = (word, is_added || earlier.1, edit),
            None => self.corrections.push((word, is_added, edit)),
        }
    }

    /// One whose file is missing has no words until the file is opened again, and keeps the rest.
    fn save(&mut self, db: &Connection, moment: Moment) -> rusqlite::Result<()> {
        let read = |reading: &Options| {
            self.path
                .is_file()
                .then(|| import::load(&self.path, reading, Language::english()).ok())?
        };
        let imported = read(&self.list.choices.reading).or_else(|| read(&Options::default()));
        let checksum = imported.as_ref().map_or(0, |file| file.checksum);
        let hash = match imported {
            Some(mut imported) => {
                self.list.words = Words::take_from(&mut imported);
                self.list.words.hash()
            }
            None => ListId::of([self.path.to_string_lossy()]),
        };
        self.list.id = hash;
        self.turn_corrections_into_edits();
        let changed = self.path.metadata().and_then(|about| about.modified());
        self.list.day = changed.map_or(Local::now(), DateTime::from).date_naive();
        lists::insert(db, &self.list, moment)?;
        list_files::note_file(db, &self.path, hash, checksum, moment)?;
        lists::write_shown(db, hash, !self.is_removed, moment)?;
        Ok(())
    }

    fn turn_corrections_into_edits(&mut self) {
        for (number, (word, is_added, mut edit)) in self.corrections.drain(..).enumerate() {
            let mut key = identity(&word);
            let words = &self.list.words;
            if is_added
                && !words
                    .read
                    .iter()
                    .chain(&words.left_out)
                    .any(|entry| identity(&entry.text) == key)
            {
                key = format!("{ADDED}{number:016}");
                edit.word.get_or_insert(word);
            }
            self.list.edits.insert(key, edit);
        }
    }
}

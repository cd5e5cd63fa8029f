//! A list while its page is open, with its file if that is still there.

use std::path::{Path, PathBuf};

use super::changed_file;
use crate::failure::Failure;
use crate::game::Session;
use crate::import::{Imported, Options, looks_like_a_word};
use crate::modes::own_list::{self, Selection};
use crate::store::{List, ListChoices, ListId, Store};
use crate::ui::Exit;

/// More skipped lines than this are not just a title and a note.
const MOST_TITLES: usize = 2;

/// What a row of its page does.
pub type ListAction = fn(&mut OpenList, &mut Session) -> Result<(), Exit>;

pub struct OpenList {
    pub list: List,
    /// How it was read, and how else it could be.
    pub file: Option<(PathBuf, Imported)>,
}

impl OpenList {
    pub fn of_file(path: &Path, reading: &Options, session: &mut Session) -> Result<Self, Exit> {
        let (list, file) = changed_file::open(path, reading, true, session)?;
        Ok(Self {
            list,
            file: file.map(|file| (path.into(), file)),
        })
    }

    /// The list as it is kept. It does without a file that has changed since.
    pub fn of_kept(id: ListId, store: &mut Store) -> Option<Self> {
        let list = store.list(id)?;
        let path = store.file_of(id).filter(|path| !store.has_changed(path));
        let file = path.and_then(|path| {
            let file = own_list::read(&path, &list.choices.reading, list.language()).ok()?;
            Some((path, file))
        });
        Some(Self { list, file })
    }

    /// If the list's file has changed, this is the list that it has become.
    pub fn for_the_teacher(id: ListId, session: &mut Session) -> Result<Option<Self>, Exit> {
        match Self::of_changed_file(id, session)? {
            Some(open) => Ok(Some(open)),
            None => Ok(Self::of_kept(id, &mut session.context.store)),
        }
    }

    /// Opens the list that a changed file has become. Returns `None` if the file has not changed,
    /// or has no words now.
    pub fn of_changed_file(id: ListId, session: &mut Session) -> Result<Option<Self>, Exit> {
        let store = &mut session.context.store;
        let Some(path) = store.file_of(id).filter(|path| store.has_changed(path)) else {
            return Ok(None);
        };
        match Self::of_file(&path, &Options::default(), session) {
            Err(Exit::Failed(Failure::Unusable(_))) => Ok(None),
            open => open.map(Some),
        }
    }

    /// Whether a person has seen the words as they were read.
    pub fn is_checked(&self) -> bool {
        self.list.choices.is_checked || self.list.is_edited()
    }

    pub fn note_as_checked(&mut self, session: &mut Session) {
        if !self.list.choices.is_checked {
            let _holds_for_this_session = session
                .context
                .store
                .choose_for_list(&mut self.list, |list| list.is_checked = true);
        }
    }

    /// Changes what its page sets, for every player.
    pub fn choose(
        &mut self,
        session: &mut Session,
        change: impl FnOnce(&mut ListChoices),
    ) -> Result<(), Exit> {
        session.save(|store| store.choose_for_list(&mut self.list, change));
        Ok(())
    }

    pub fn imported(&self) -> Option<&Imported> {
        self.file.as_ref().map(|(_, imported)| imported)
    }

    /// How many lines were skipped, or how many other cells look like words if those are more. It is
    /// none for a title alone, and once the words are checked.
    pub fn left_out(&self) -> usize {
        let Some(file) = self.imported().filter(|_| !self.is_checked()) else {
            return 0;
        };
        let words = file
            .left_out
            .iter()
            .filter(|entry| looks_like_a_word(&entry.text))
            .count();
        if words == 0 && file.skipped <= MOST_TITLES {
            0
        } else {
            words.max(file.skipped)
        }
    }

    /// Returns the words of the chosen category.
    pub fn words(&self) -> Result<Selection, Failure> {
        Selection::of(self.list.clone(), None)
    }
}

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
    pub fn of_file(path: &Path, reading: &Options, session: &mut Session) -> Result<Self, Failure> {
        let language = session.choices.bank.language;
        let (list, file) = own_list::open(path, reading, language, &mut session.context.store)?;
        Ok(Self {
            list,
            file: file.map(|file| (path.into(), file)),
        })
    }

    /// It follows a small edit of its file, and does without a file that has other words by now.
    pub fn of_kept(id: ListId, store: &mut Store) -> Option<Self> {
        let list = store.list(id)?;
        if let Some(path) = store.file_of(&[id])
            && let Ok(mut file) = own_list::read(&path, &list.choices.reading, list.language())
            && let Some(list) = store.refresh(&list, &path, &mut file)
        {
            return Some(Self {
                list,
                file: Some((path, file)),
            });
        }
        Some(Self { list, file: None })
    }

    /// A person is asked about a file that has changed since the list was tested.
    pub fn for_the_teacher(id: ListId, session: &mut Session) -> Result<Option<Self>, Exit> {
        if let Some(path) = session.context.store.file_of(&[id])
            && changed_file::ask_the_teacher(&path, session)?
        {
            return Ok(Some(Self::of_file(&path, &Options::default(), session)?));
        }
        Ok(Self::of_kept(id, &mut session.context.store))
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

    /// Those of the chosen category.
    pub fn words(&self) -> Result<Selection, Failure> {
        Selection::of(self.list.clone(), None)
    }
}

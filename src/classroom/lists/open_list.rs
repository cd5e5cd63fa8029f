//! A list while its page is open, with its file if that is still there.

use std::path::{Path, PathBuf};

use super::changed_file;
use crate::failure::Failure;
use crate::game::Session;
use crate::import::{Imported, Options, looks_like_a_word};
use crate::modes::own_list::{self, Selection};
use crate::store::{List, ListId, Store};
use crate::ui::Exit;

/// What a row of its page does.
pub type ListAction = fn(&mut OpenList, &mut Session) -> Result<(), Exit>;

pub struct OpenList {
    pub list: List,
    /// How it was read, and how else it could be.
    pub file: Option<(PathBuf, Imported)>,
}

impl OpenList {
    pub fn of_file(path: &Path, reading: &Options, store: &mut Store) -> Result<Self, Failure> {
        let (list, file) = own_list::open(path, reading, store)?;
        Ok(Self {
            list,
            file: file.map(|file| (path.into(), file)),
        })
    }

    /// It follows a small edit of its file, and does without a file that has other words by now.
    pub fn of_kept(id: ListId, store: &mut Store) -> Option<Self> {
        let list = store.list(id)?;
        if let Some(path) = store.file_of(&[id])
            && let Ok(mut file) = own_list::read(&path, &list.choices.reading)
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
            return Ok(Some(Self::of_file(
                &path,
                &Options::default(),
                &mut session.context.store,
            )?));
        }
        Ok(Self::of_kept(id, &mut session.context.store))
    }

    /// Whether a person has seen the words as they were read.
    pub fn is_checked(&self) -> bool {
        self.list.choices.is_checked || self.list.is_edited()
    }

    pub fn imported(&self) -> Option<&Imported> {
        self.file.as_ref().map(|(_, imported)| imported)
    }

    /// How many lines that were left out look like words. It is none once they are checked.
    pub fn words_left_out(&self) -> usize {
        let file = self.imported().filter(|_| !self.is_checked());
        let left_out = file.iter().flat_map(|file| &file.left_out);
        left_out
            .filter(|entry| looks_like_a_word(&entry.text))
            .count()
    }

    /// Those of the chosen category.
    pub fn words(&self) -> Result<Selection, Failure> {
        Selection::of(self.list.clone(), None)
    }
}

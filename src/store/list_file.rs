//! Where a player's own list is, and how they like it read.

use std::path::PathBuf;

use super::SavedList;
use super::history::{clue_field, shows_clue};
use crate::rules::text::excerpt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListFile {
    pub path: PathBuf,
    /// If it has been renamed. This is kept in the library, and not among the fields.
    pub title: Option<String>,
    pub column: Option<String>,
    pub clue_column: Option<String>,
    pub category: Option<String>,
    pub shows_clues: bool,
}

impl ListFile {
    /// Unless it has been renamed, the file's name without its folder or its ending.
    pub fn name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default();
        excerpt(self.title.as_deref().unwrap_or(&stem.to_string_lossy()), 40)
    }

    /// In the menu, whatever was chosen on the list's page outranks how it was last played.
    pub fn for_the_menu(self, saved: &SavedList) -> Self {
        Self {
            title: saved.name.clone(),
            column: saved.column.clone().unwrap_or(self.column),
            clue_column: if saved.column.is_some() {
                saved.clue_column.clone()
            } else {
                self.clue_column
            },
            category: saved.category.clone().unwrap_or(self.category),
            shows_clues: !saved.hides_clues,
            path: self.path,
        }
    }

    /// Takes the columns that were chosen in the menu, unless a flag has named one.
    pub fn with_columns_of(mut self, saved: &SavedList) -> Self {
        if self.column.is_none() {
            self.column = saved.column.clone().flatten();
            self.clue_column = self.clue_column.or(saved.clue_column.clone());
        }
        self
    }

    /// The path is made absolute, as the next game may start in another folder.
    pub fn fields(&self) -> Vec<String> {
        let path = std::path::absolute(&self.path).unwrap_or_default();
        let mut fields = vec![
            path.to_string_lossy().into(),
            self.column.clone().unwrap_or_default(),
            self.category.clone().unwrap_or_default(),
            clue_field(self.shows_clues).into(),
        ];
        fields.extend(self.clue_column.clone());
        fields
    }

    pub fn parse(fields: &[impl AsRef<str>]) -> Option<Self> {
        let [path, column, category, clues] = fields.first_chunk()?.each_ref().map(AsRef::as_ref);
        let given = |field: &str| (!field.is_empty()).then(|| field.to_owned());
        Some(Self {
            path: path.into(),
            title: None,
            column: given(column),
            clue_column: fields.get(4).and_then(|field| given(field.as_ref())),
            category: given(category),
            shows_clues: shows_clue(clues)?,
        })
    }
}

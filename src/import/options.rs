//! How a person has asked for a file to be read, by flag or in the menu.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub column: Option<String>,
    pub clue_column: Option<String>,
}

impl Options {
    /// The flags' names, in the order of `fields`.
    pub const NAMES: [&str; 2] = ["column", "clue-column"];

    /// One that is not given is empty.
    pub fn fields(&self) -> [String; 2] {
        [&self.column, &self.clue_column].map(|value| value.clone().unwrap_or_default())
    }

    pub fn from_fields(fields: &[String]) -> Self {
        let given = |place: usize| fields.get(place).filter(|value| !value.is_empty()).cloned();
        Self {
            column: given(0),
            clue_column: given(1),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A column of clues alone goes with whichever column of words was chosen before.
    pub fn over(&self, before: &Self) -> Self {
        if self.column.is_some() {
            return self.clone();
        }
        Self {
            column: before.column.clone(),
            ..self.clone()
        }
    }
}

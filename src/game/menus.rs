//! The kinds of menu that a `Session` can show.

use super::session::Session;
use crate::language::tr;
use crate::ui::{Checklist, Exit, Item, Menu, Next, Page};

/// What a row of a menu does.
#[derive(Clone, Copy)]
pub enum Action {
    /// The player comes back to the menu afterward.
    Do(fn(&mut Session) -> Result<(), Exit>),
    /// This action may lead away from the menu.
    Go(fn(&mut Session) -> Result<Next, Exit>),
}

impl Action {
    pub fn run(self, session: &mut Session) -> Result<Next, Exit> {
        match self {
            Self::Do(step) => step(session).map(|()| Next::Back),
            Self::Go(go) => go(session),
        }
    }
}

impl Session {
    /// Asks a question that takes yes or no. The arrow starts on No.
    pub fn confirm(&mut self, question: String, outcome: String) -> Result<bool, Exit> {
        Ok(self.yes_or_no(Page::saying(question, outcome))? == Some(true))
    }

    /// Offers No and Yes below a page, and returns `None` if the player goes back instead.
    pub fn yes_or_no(&mut self, page: Page) -> Result<Option<bool>, Exit> {
        let options = [
            (Item::named(tr!("No")), false),
            (Item::named(tr!("Yes")), true),
        ];
        self.choose(Some(page), options, 0)
    }

    /// Shows a menu that opens at its first item.
    pub fn pick<T>(
        &mut self,
        title: String,
        options: impl IntoIterator<Item = (Item, T)>,
    ) -> Result<Option<T>, Exit> {
        self.choose(Some(Page::titled(title)), options, 0)
    }

    /// Shows a menu of values, which opens at the current one.
    pub fn change<T: PartialEq>(
        &mut self,
        title: &str,
        options: impl IntoIterator<Item = (Item, T)>,
        current: T,
    ) -> Result<Option<T>, Exit> {
        let options = Vec::from_iter(options);
        let selected = options.iter().position(|(_, value)| *value == current);
        self.choose(Some(Page::titled(title)), options, selected.unwrap_or(0))
    }

    /// Shows a menu that the player keeps coming back to. The arrow stays on a row that sets
    /// something, and otherwise goes back to the top.
    pub fn choose_again<T>(
        &mut self,
        page: Page,
        options: Vec<(Item, T)>,
        arrow: &mut usize,
    ) -> Result<Option<T>, Exit> {
        let mut rows = Vec::new();
        for (place, (item, value)) in options.into_iter().enumerate() {
            let next = if item.value.is_empty() { 0 } else { place };
            rows.push((item, (next, value)));
        }
        let (next, value) = self.choose(Some(page), rows, *arrow)?.unzip();
        *arrow = next.unwrap_or(0);
        Ok(value)
    }

    /// Shows a checklist of named values, and returns those that end up ticked.
    pub fn tick<T>(
        &mut self,
        title: String,
        options: impl IntoIterator<Item = (Item, bool, T)>,
    ) -> Result<Vec<T>, Exit> {
        let (items, ticks, values): (_, _, Vec<T>) = options.into_iter().collect();
        let checklist = Checklist {
            title,
            items,
            ticks,
        };
        let ticks = self.context.ui.tick(checklist)?.unwrap_or_default();
        let ticked = values.into_iter().zip(ticks).filter(|(_, tick)| *tick);
        Ok(ticked.map(|(value, _)| value).collect())
    }

    /// Offers a menu of pages. After each page, the arrow stands at the next.
    pub fn browse(&mut self, title: &str, pages: &[(Item, Page)]) -> Result<(), Exit> {
        if let [(_, only)] = pages {
            return self.tell(only.clone());
        }
        let items = || pages.iter().map(|(item, _)| item.clone());
        let mut next: usize = 0;
        while let Some(place) = self.change(title, items().zip(0..), next)? {
            self.tell(pages[place].1.clone())?;
            next = place + 1;
        }
        Ok(())
    }

    /// Offers each item, and returns the value beside the chosen one, or `None` to go back.
    pub fn choose<T>(
        &mut self,
        page: Option<Page>,
        options: impl IntoIterator<Item = (Item, T)>,
        selected: usize,
    ) -> Result<Option<T>, Exit> {
        self.context.show_warnings();
        let (mut items, values): (Vec<Item>, Vec<T>) = options.into_iter().unzip();
        items.extend(page.is_some().then(|| Item::named(tr!("Back"))));
        let offers_speech = page.is_none() && !self.context.store.has_played_on_the_screen();
        // The home menu says whether today's words are waiting.
        let expires_at = page
            .is_none()
            .then(|| self.context.environment.clock.midnight());
        let place = self.context.ui.choose(&Menu {
            page,
            expires_at,
            offers_speech,
            items,
            selected,
        })?;
        Ok(place.and_then(|place| values.into_iter().nth(place)))
    }
}

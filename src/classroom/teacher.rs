//! The teacher's page, and the PIN that keeps idle fingers out of it. It guards the menu only.

use rand::RngExt;

use super::{own_words, pupils};
use crate::game::{Action, Session};
use crate::language::tr;
use crate::ui::{Exit, Item, Page, Question, Tone, has_a_person};
use crate::words::GameRng;

/// A script is never asked for the PIN, and so finds every row where it always was.
pub fn is_locked(session: &mut Session) -> bool {
    has_a_person() && session.context.store.pin().is_some()
}

pub fn item() -> Item {
    Item::new(tr!("Teacher"), tr!("Asks for the PIN"))
}

/// These rows, or else the one that they are kept behind.
pub fn guarded(rows: Vec<(Item, Action)>, session: &mut Session) -> Vec<(Item, Action)> {
    if is_locked(session) {
        return vec![(item(), show)];
    }
    rows
}

/// Says whether the PIN was given. Nothing stays unlocked.
pub fn unlock(session: &mut Session) -> Result<bool, Exit> {
    let Some(pin) = session.context.store.pin().filter(|_| has_a_person()) else {
        return Ok(true);
    };
    session.explain(tr!("Teacher"), tr!("Type the PIN. Enter alone goes back."));
    loop {
        let typed = session.context.ui.ask(&Question::Secret(tr!("PIN")))?;
        if [&pin, ""].contains(&typed.trim()) {
            return Ok(typed.trim() == pin);
        }
        session.advise(tr!("That is not the PIN."));
    }
}

fn show(session: &mut Session) -> Result<(), Exit> {
    if !unlock(session)? {
        return Ok(());
    }
    loop {
        let rows = [own_words::rows(session), pupils::rows(session)].concat();
        match session.pick(tr!("Teacher"), rows)? {
            Some(action) => action(session)?,
            None => return Ok(()),
        }
    }
}

pub fn switch_pin(session: &mut Session) -> Result<(), Exit> {
    if session.context.store.pin().is_none() {
        return new_pin(session);
    }
    if unlock(session)? {
        session.save(|store| store.set_pin(""));
    }
    Ok(())
}

pub fn new_pin(session: &mut Session) -> Result<(), Exit> {
    let pin = rand::make_rng::<GameRng>()
        .random_range(1000..=9999)
        .to_string();
    if !session.save(|store| store.set_pin(&pin)) {
        return Ok(());
    }
    let notes = vec![
        Tone::Good.spelling(&pin, |pin| tr!("The teacher's PIN is {pin}.", pin)),
        Tone::Plain.note(tr!(
            "The words, the marks and the class are now behind the row Teacher. Settings turns the PIN off. If you forget it, run: snowman pin"
        )),
    ];
    session.tell(Page::of_notes(tr!("Teacher"), notes))
}

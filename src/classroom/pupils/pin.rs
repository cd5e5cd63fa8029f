//! The PIN that keeps idle fingers out of the teacher's page. It guards the menu only.

use rand::RngExt;

use crate::game::Session;
use crate::language::tr;
use crate::ui::{Exit, Item, Page, Question, Tone};
use crate::words::GameRng;

/// A script is never asked for the PIN, and so finds every row where it always was.
pub fn is_locked(session: &mut Session) -> bool {
    session.has_a_person() && session.context.store.may_have_a_pin()
}

pub fn item() -> Item {
    Item {
        takes_digits: true,
        ..Item::new(tr!("Teacher"), tr!("Asks for the PIN"))
    }
}

/// Says whether the PIN was given. Nothing stays unlocked.
pub fn unlock(session: &mut Session) -> Result<bool, Exit> {
    if !is_locked(session) {
        return Ok(true);
    }
    let pin = session.context.store.pin()?.unwrap_or_default();
    session.explain(tr!("Teacher"), tr!("Type the PIN. Enter alone goes back."));
    loop {
        let typed = session.context.ui.ask(&Question::Secret(tr!("PIN")))?;
        if [&pin, ""].contains(&typed.trim()) {
            return Ok(typed.trim() == pin);
        }
        session.advise(tr!("That is not the PIN."));
    }
}

pub fn switch_pin(session: &mut Session) -> Result<(), Exit> {
    if session.context.store.pin()?.is_none() {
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
            "The words, the marks and the class are now behind the row Teacher. Type the PIN at any list of names to get there. Settings turns it off. If you forget it, run: snowman pin"
        )),
    ];
    session.tell(Page::of_notes(tr!("Teacher"), notes))
}

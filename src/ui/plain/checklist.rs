//! A checklist in plain mode: numbered lines, switched by typing their numbers or names.

use super::numbered;
use crate::language::tr;
use crate::ui::{Checklist, Exit, Page, Question, Tone, Ui};

/// About as many as anyone would listen to before answering.
const AT_A_TIME: usize = 40;

pub fn run(ui: &mut dyn Ui, mut checklist: Checklist) -> Result<Vec<bool>, Exit> {
    let mut shown = show_more(ui, &checklist, 0);
    loop {
        let has_more = shown < checklist.items.len();
        let question = if has_more {
            tr!("Type numbers to tick or untick, * for all, + for more, or just Enter when done")
        } else {
            tr!("Type numbers to tick or untick, * for all, or just Enter when done")
        };
        match ui.ask(&Question::Line(question))?.as_str() {
            "" => return Ok(checklist.ticks),
            answer if has_more && answer == "+" => shown = show_more(ui, &checklist, shown),
            "*" => {
                checklist.ticks = vec![checklist.ticks.contains(&false); checklist.ticks.len()];
                shown = show_more(ui, &checklist, 0);
            }
            answer => switch(ui, &mut checklist, answer),
        }
    }
}

/// Returns how many have now been shown.
pub fn show_more(ui: &mut dyn Ui, checklist: &Checklist, shown: usize) -> usize {
    let end = checklist.items.len().min(shown + AT_A_TIME);
    let rows = (shown..end).map(|place| line(checklist, place)).collect();
    ui.show(Page {
        rows,
        ..Page::titled(&checklist.title)
    });
    end
}

fn line(checklist: &Checklist, place: usize) -> String {
    let item = &checklist.items[place];
    let word = if checklist.ticks[place] {
        tr!("{word}, ticked", word = item.name)
    } else {
        tr!("{word}, not ticked", word = item.name)
    };
    match item.about.as_str() {
        "" => format!("{}. {word}", place + 1),
        about => format!("{}. {word}. {about}", place + 1),
    }
}

fn switch(ui: &mut dyn Ui, checklist: &mut Checklist, answer: &str) {
    let are_numbers = !answer.contains(char::is_alphabetic);
    let wanted = answer.split(|each| are_numbers && [' ', ','].contains(&each));
    for typed in wanted.filter(|typed| !typed.is_empty()) {
        let news = match *numbered::find(typed, &checklist.items) {
            [place] => {
                checklist.ticks[place] = !checklist.ticks[place];
                line(checklist, place)
            }
            ref places => numbered::advice(typed, places, &checklist.items),
        };
        ui.say(Tone::Plain.note(news));
    }
}

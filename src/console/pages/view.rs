//! Choosing a view. A terminal that is not known to draw octants is shown a sample first.

use crate::console::command::{Command, Item, Nav, Page};
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::paint::theme::{KEY, PANEL};
use crate::machine::{Look, Pixel, Point, Size};
use crate::records::ViewChoice;
use crate::terminal::{Code, Key};

/// Goes to the next view that this terminal may be able to show.
pub fn next_view(cx: &Context) -> Command {
    if cx.abilities.misfit.is_some() {
        return Command::Notify("This terminal cannot draw half blocks".into());
    }
    let refused = cx.settings().draws_octants(cx.abilities) == Some(false);
    choose_view(
        cx,
        match cx.style().look {
            Look::Blocks => ViewChoice::Ascii,
            Look::Ascii if !refused => ViewChoice::Fine,
            _ => ViewChoice::Blocks,
        },
    )
}

pub fn choose_view(cx: &Context, view: ViewChoice) -> Command {
    let unproven = cx.settings().draws_octants(cx.abilities) != Some(true);
    match view == ViewChoice::Fine && unproven && cx.abilities.misfit.is_none() {
        true => Command::open(Sample { cursor: 0 }),
        false => Command::change(move |it| it.view = view),
    }
}

struct Sample {
    cursor: usize,
}

fn answer(cx: &Context, drawn: bool) -> Command {
    let terminal = cx.abilities.terminal.name;
    let change = Command::change(move |it| {
        it.note_octants(&terminal, drawn);
        it.view = if drawn { ViewChoice::Fine } else { ViewChoice::Blocks };
    });
    // A terminal that does not know them may have misjudged their width too.
    change.then(Command::Close).then(Command::Repaint)
}

/// A ring around a ball, which is round only if its cells are drawn right.
fn sample(at: Point) -> Pixel {
    let (x, y) = (2 * at.x - 19, 2 * at.y - 19);
    match x * x + y * y {
        ..=150 | 260..=380 => KEY.actor(),
        _ => PANEL.backdrop(),
    }
}

impl Page for Sample {
    fn card(&self, cx: &Context) -> Card {
        let mut card =
            Card::new("The fine view", 44, cx.size).with_text("Is this a smooth ball in a ring?");
        card.picture = Some((Size::new(10, 5), sample));
        card
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        vec![
            Item::new("No, I see boxes or gaps", answer(cx, false)),
            Item::new("Yes, use it", answer(cx, true)),
        ]
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    /// V goes on round the views.
    fn take_key(&mut self, key: Key, _: bool, _: &Context) -> Option<Command> {
        let blocks = Command::change(|it| it.view = ViewChoice::Blocks);
        (key.code == Code::Char('v')).then(|| blocks.then(Command::Close).then(Command::Repaint))
    }
}

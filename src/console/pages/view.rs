//! Choosing a view. A terminal that is not known to draw octants is shown a sample first.

use crate::console::context::Context;
use crate::console::paint::theme::{KEY, PANEL};
use crate::console::paint::{Card, OctantPicture};
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, navigate_items};
use crate::machine::{Look, Pixel, Point, Size};
use crate::records::ViewChoice;
use crate::terminal::{Code, Key};

pub const OCTANTS_DROPPED: &str =
    "This terminal drops the fine view's glyphs, so it shows half blocks";

/// Goes to the next view that this terminal may be able to show.
pub fn next_view(cx: &Context) -> Command {
    if cx.abilities.block_problem.is_some() {
        return Command::notify("This terminal cannot draw half blocks");
    }
    let may_draw_octants = cx.settings().draws_octants(cx.abilities) != Some(false);
    let view = match cx.style().look {
        Look::Blocks => ViewChoice::Ascii,
        Look::Ascii if may_draw_octants => ViewChoice::Fine,
        _ => ViewChoice::Blocks,
    };
    choose_view(cx, view)
}

fn set_view(view: ViewChoice) -> Command {
    Command::change_settings(move |settings| settings.view = view)
}

pub fn choose_view(cx: &Context, view: ViewChoice) -> Command {
    if view != ViewChoice::Fine || cx.abilities.block_problem.is_some() {
        set_view(view)
    } else if cx.abilities.octants == Some(false) {
        set_view(view).then(Command::notify(OCTANTS_DROPPED))
    } else if cx.settings().draws_octants(cx.abilities) == Some(true) {
        set_view(view)
    } else {
        Command::open(Sample { cursor: 0 })
    }
}

struct Sample {
    cursor: usize,
}

/// A terminal that does not know octants may have misjudged their width too, so all is drawn again.
fn close_after(command: Command) -> Command {
    command.then(Command::Close).then(Command::Repaint)
}

/// A ring around a ball, which is round only if its cells are drawn right.
fn sample_pixel(at: Point) -> Pixel {
    let from_centre = at * 2 - Point::new(19, 19);
    match from_centre.x.pow(2) + from_centre.y.pow(2) {
        ..=150 | 260..=380 => KEY.actor(),
        _ => PANEL.backdrop(),
    }
}

impl InputHandler for Sample {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        navigate_items(self.items(cx, nav), &mut self.cursor, nav)
    }

    /// V goes on round the views.
    fn take_key(&mut self, key: Key, _: bool, _: &Context) -> Option<Command> {
        (key.code == Code::Char('v')).then(|| close_after(set_view(ViewChoice::Blocks)))
    }
}

impl Page for Sample {
    fn card(&self, cx: &Context) -> Card {
        let picture = Some(OctantPicture { size: Size::new(10, 5), pixel: sample_pixel });
        Card { picture, ..Card::new("The fine view", 44, cx.size) }
            .with_text("Is this a smooth ball in a ring?")
    }

    fn items(&self, _: &Context, _: Nav) -> Vec<Item> {
        vec![
            Item::new("No, I see boxes or gaps", close_after(Command::AnswerOctants(false))),
            Item::new("Yes, use it", close_after(Command::AnswerOctants(true))),
        ]
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}

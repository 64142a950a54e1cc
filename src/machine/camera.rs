//! A camera with a dead zone. It lives in the show and knows no screen size, so that
//! every viewer of a seat follows the same point.

use super::{Look, Point, Size};

/// How a camera follows, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Follow {
    /// How far the target may stray from the centre before the camera moves.
    pub slack: Point,
    /// The most that the camera moves in a tick.
    pub speed: Point,
}

/// Follows a target about a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// The point in the middle of the view.
    pub focus: Point,
}

impl Camera {
    /// Moves for one tick. For look-ahead, pass a target that is ahead of the player.
    pub fn follow(&mut self, target: Point, how: Follow) {
        let pull = |gap: i32, slack: i32, speed: i32| {
            (gap - gap.clamp(-slack, slack)).clamp(-speed, speed)
        };
        let gap = target - self.focus;
        self.focus += Point::new(
            pull(gap.x, how.slack.x, how.speed.x),
            pull(gap.y, how.slack.y, how.speed.y),
        );
    }

    /// The top left corner of a `view` on a stage without edges. It moves by whole cells of the
    /// `look`: a lesser step would give every pixel new neighbours and repaint the screen.
    pub fn origin(self, view: Size, look: Look) -> Point {
        let corner = self.focus - Point::new(view.w / 2, view.h / 2);
        Point::new(corner.x & -look.cell().w, corner.y & -look.cell().h)
    }

    /// Like `origin`, but kept inside a `stage`, which is centred where it is smaller than the view.
    pub fn origin_within(self, view: Size, stage: Size, look: Look) -> Point {
        let keep = |at: i32, spare: i32| if spare < 0 { spare / 2 } else { at.clamp(0, spare) };
        let free = self.origin(view, look);
        Point::new(keep(free.x, stage.w - view.w), keep(free.y, stage.h - view.h))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FOLLOW: Follow = Follow { slack: Point::new(4, 4), speed: Point::new(2, 2) };

    #[test]
    fn it_rests_inside_the_dead_zone_and_settles_without_overshoot() {
        let mut camera = Camera { focus: Point::ZERO };
        camera.follow(Point::new(4, -4), FOLLOW);
        assert_eq!(camera.focus, Point::ZERO);
        let path = [(); 4].map(|()| {
            camera.follow(Point::new(9, 0), FOLLOW);
            camera.focus.x
        });
        assert_eq!(path, [2, 4, 5, 5]);
    }

    #[test]
    fn it_stays_inside_the_stage_and_centres_a_narrow_one() {
        let camera = Camera { focus: Point::new(0, 500) };
        let origin = camera.origin_within(Size::new(90, 46), Size::new(80, 100), Look::Blocks);
        assert_eq!(origin, Point::new(-5, 54));
    }
}

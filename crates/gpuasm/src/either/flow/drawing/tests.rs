use proptest::prelude::*;

use super::layout::{Layout, Rect, Route};
use crate::flow::tests::{flows, seeded};

fn overlap(a: Rect, b: Rect) -> bool {
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

/// The straight parts of a route, as rectangles without area.
fn segments(route: &Route) -> Vec<Rect> {
    let mut points = vec![route.start];
    for &(y, x) in route.turns.iter().flatten() {
        points.extend([(points[points.len() - 1].0, y), (x, y)]);
    }
    points.push((points[points.len() - 1].0, route.end_y));
    let between = |&[(x, y), (to_x, to_y)]: &[(i32, i32); 2]| Rect {
        left: x.min(to_x),
        top: y.min(to_y),
        right: x.max(to_x),
        bottom: y.max(to_y),
    };
    points.array_windows().map(between).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nothing_runs_through_a_block(flow in flows()) {
        let heights: Vec<_> = flow.blocks().map(|it| 20 + 14 * (it.index() as i32 % 3)).collect();
        let layout = Layout::new(&flow, 120, &heights);
        let routes: Vec<_> = layout.routes(&flow).map(|(_, route)| route).collect();
        let Layout { size, blocks, loops, .. } = layout;
        let lines: Vec<_> = routes.iter().flat_map(segments).collect();
        for (index, &block) in blocks.iter().enumerate() {
            prop_assert!(!blocks[..index].iter().chain(&lines).any(|&other| overlap(block, other)));
            for (it, &frame) in flow.loops().zip(&loops) {
                prop_assert_eq!(overlap(frame, block), it.contains(flow.at(index as u32)));
            }
        }
        for it in blocks.iter().chain(&loops).chain(&lines) {
            prop_assert!(it.left >= 0 && it.top >= 0 && it.right <= size.0 && it.bottom <= size.1);
        }
        for (edge, route) in flow.edges().zip(&routes) {
            let (target, last) = (blocks[edge.to.index()], segments(route).pop().unwrap());
            prop_assert!((target.left..target.right).contains(&last.left) && last.bottom == target.top);
        }
    }
}

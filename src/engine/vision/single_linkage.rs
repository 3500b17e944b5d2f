//! Single-linkage clustering: points are one group if short steps lead from one to the other.

use super::raster::distance;

/// The members of each group, the largest group first.
pub(super) fn groups<const N: usize>(points: &[[f32; N]], step: f32) -> Vec<Vec<usize>> {
    let mut left: Vec<_> = (0..points.len()).rev().collect();
    let mut groups = Vec::new();
    while let Some(first) = left.pop() {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(&from) = group.get(done) {
            group.extend(left.extract_if(.., |&mut other| distance(points[from], points[other]) <= step));
            done += 1;
        }
        group.sort_unstable();
        groups.push(group);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

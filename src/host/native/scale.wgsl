// Shows the frame in a rectangle of the window, picking pixels by the same
// whole-number rule as the CPU presenter and the mouse.

struct Layout {
    // x, y, width and height in the window.
    picture: vec4<i32>,
    border: vec4<f32>,
}

@group(0) @binding(0) var frame: texture_2d<f32>;
@group(0) @binding(1) var<uniform> place: Layout;

// One triangle that covers the window.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4<f32>(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn pixel(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let at = vec2<i32>(position.xy) - place.picture.xy;
    let size = place.picture.zw;
    if any(at < vec2<i32>(0)) || any(at >= size) {
        return place.border;
    }
    let source = (2 * at + 1) * vec2<i32>(textureDimensions(frame)) / (2 * size);
    return vec4<f32>(textureLoad(frame, source, 0).rgb, 1.0);
}

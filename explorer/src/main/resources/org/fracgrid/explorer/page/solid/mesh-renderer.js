// Draws a mesh with WebGL, on a square canvas.

import { channelsOf } from '../base/palette.js';
import { directionsOf } from '../state/camera.js';

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
uniform mat3 turn;
uniform float light;
out lowp vec3 lit;
void main() {
  vec3 turned = turn * position;
  gl_Position = vec4(turned.xy, -0.99 * turned.z, 1.0);
  // Dark inks are lifted so that light and shade show on them, and what lies deeper is dimmer.
  lit = (0.6 * colour.rgb + vec3(0.22, 0.27, 0.33)) * colour.a * light * (0.9 + 0.3 * turned.z);
}`;
const FRAGMENT_SHADER = `#version 300 es
in lowp vec3 lit;
out lowp vec4 pixel;
void main() {
  pixel = vec4(lit, 1.0);
}`;
const TOWARDS_LAMP = [-0.4, 0.75, 0.53];
const AMBIENT_LIGHT = 0.85;
const LAMP_LIGHT = 0.6;
const TRIANGLE_CORNERS = [0, 1, 2, 0, 2, 3];

export class MeshRenderer {
  #gl;
  #program;
  #buffers;
  /** @type {import('./mesh.js').Mesh['sides']} */
  #sides = [];

  /**
   * Returns null if the browser has no WebGL, or has stopped it.
   * @param {HTMLCanvasElement} canvas
   */
  static on(canvas) {
    // The drawing buffer is kept, so that it can be downloaded or copied.
    const gl = canvas.getContext('webgl2', { preserveDrawingBuffer: true, antialias: false });
    return gl && !gl.isContextLost() ? new MeshRenderer(gl) : null;
  }

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#program = gl.createProgram();
    this.#attach(gl.VERTEX_SHADER, VERTEX_SHADER);
    this.#attach(gl.FRAGMENT_SHADER, FRAGMENT_SHADER);
    gl.linkProgram(this.#program);
    gl.useProgram(this.#program);
    gl.enable(gl.DEPTH_TEST);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    this.#buffers = [
      { size: 3, type: gl.FLOAT },
      { size: 4, type: gl.UNSIGNED_BYTE },
    ].map(({ size, type }, location) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, type, type === gl.UNSIGNED_BYTE, 0, 0);
      return buffer;
    });
  }

  get isLost() {
    return this.#gl.isContextLost();
  }

  /** @param {import('./mesh.js').Mesh} mesh It lies within 1 of the origin. */
  load({ positions, colours, sides }) {
    const gl = this.#gl;
    [positions, colours].forEach((data, location) => {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffers[location]);
      gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
    });
    const perFace = TRIANGLE_CORNERS.length;
    const indexes = new Uint32Array(perFace * sides.reduce((sum, { count }) => sum + count, 0));
    for (let i = 0; i < indexes.length; i++) {
      indexes[i] = 4 * Math.floor(i / perFace) + TRIANGLE_CORNERS[i % perFace];
    }
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
    this.#sides = sides;
  }

  /**
   * @param {import('../state/camera.js').Camera} camera
   * @param {string} background
   */
  draw(camera, background) {
    const gl = this.#gl;
    const uniform = (/** @type {string} */ name) => gl.getUniformLocation(this.#program, name);
    const [red, green, blue, alpha] = channelsOf(background).map((channel) => channel / 255);
    const directions = directionsOf(camera);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(red, green, blue, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniformMatrix3fv(uniform('turn'), false, directions.flat());
    for (const { axis, sign, first, count } of this.#sides) {
      const normal = directions[axis].map((part) => sign * part);
      // In a parallel projection, the faces that look one way all look at the viewer, or all away.
      if (normal[2] > 0 && count > 0) {
        const facing = normal.reduce((sum, part, i) => sum + part * TOWARDS_LAMP[i], 0);
        const offset = first * TRIANGLE_CORNERS.length * Uint32Array.BYTES_PER_ELEMENT;
        gl.uniform1f(uniform('light'), AMBIENT_LIGHT + LAMP_LIGHT * facing);
        gl.drawElements(gl.TRIANGLES, count * TRIANGLE_CORNERS.length, gl.UNSIGNED_INT, offset);
      }
    }
  }

  /**
   * @param {number} type
   * @param {string} text
   */
  #attach(type, text) {
    const shader = /** @type {WebGLShader} */ (this.#gl.createShader(type));
    this.#gl.shaderSource(shader, text);
    this.#gl.compileShader(shader);
    this.#gl.attachShader(this.#program, shader);
  }
}

// One step of n bodies under gravity, in a box. Positions pass through local memory, by tiles.
typedef struct {
  float4 position;  // and the mass
  float4 velocity;
} Body;

typedef struct {
  float step, softening, side, bounce;
  uint count;
} World;

static float3 pull(float4 from, float3 at, float softening) {
  float3 apart = from.xyz - at;
  float inverse = native_rsqrt(dot(apart, apart) + softening);
  return apart * (from.w * inverse * inverse * inverse);
}

static void reflect_axis(float *place, float *speed, const World *world) {
  if (*place < 0) {
    *place = -*place;
    *speed *= -world->bounce;
  } else if (*place > world->side) {
    *place = 2 * world->side - *place;
    *speed *= -world->bounce;
  }
}

kernel void advance(global const Body *before, global Body *after, local float4 *tile,
                    global uint *fast, World world) {
  size_t i = get_global_id(0), lane = get_local_id(0), lanes = get_local_size(0);
  Body body = before[min(i, (size_t)world.count - 1)];
  float3 force = 0;
  for (size_t start = 0; start < world.count; start += lanes) {
    tile[lane] = start + lane < world.count ? before[start + lane].position : (float4)0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (size_t k = 0; k < lanes; k++)
      force += pull(tile[k], body.position.xyz, world.softening);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (i >= world.count)
    return;
  float3 velocity = body.velocity.xyz + force * world.step;
  float3 position = body.position.xyz + velocity * world.step;
  float places[3] = {position.x, position.y, position.z};
  float speeds[3] = {velocity.x, velocity.y, velocity.z};
  for (int axis = 0; axis < 3; axis++)
    reflect_axis(&places[axis], &speeds[axis], &world);
  body.position.xyz = (float3)(places[0], places[1], places[2]);
  body.velocity.xyz = (float3)(speeds[0], speeds[1], speeds[2]);
  if (dot(velocity, velocity) * world.step > world.side)
    atomic_inc(fast);
  after[i] = body;
}

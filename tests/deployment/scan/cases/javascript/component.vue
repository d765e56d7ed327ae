<template><video v-if="distance < 0.9" /></template>
<script>
export default {
  data() {
    return { tolerance: 0.5 };
  },
  methods: {
    verifyFace(stored, descriptor) {
      const distance = euclidean(stored, descriptor);
      return distance <= this.tolerance; // expect: comparison 0.5
    },
  },
};
</script>

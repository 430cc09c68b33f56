<h1>Wayfork</h1>
